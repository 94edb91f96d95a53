//! The operations on records that the commands and the API offer.

pub mod analysis;
pub mod arrange;
pub mod book;
pub mod duplicates;
pub mod edits;
pub mod emit;
pub mod events;
pub mod explore;
pub mod finder;
pub mod generate;
pub mod identity;
pub mod lichess_study;
pub mod list;
pub mod names;
pub mod play;
pub mod positions;
pub mod repair;
pub mod saving;
pub mod select;
pub mod sort;
pub mod stats;
pub mod study;
pub mod survey;
pub mod values;
pub mod variations;
