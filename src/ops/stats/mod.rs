//! Counting records, by game and by group.
//!
//! [`Stats`] is shown one record at a time, and adds it to some [`Totals`]. These then give a [`GameStats`] for each
//! game that was seen.

mod counts;
mod group_key;
mod histograms;
mod job;
mod label;
mod new_tiles;
pub mod order;
pub mod rows;
mod standing;
mod totals;

pub use counts::Counts;
pub use group_key::GroupKey;
pub use histograms::{Bar, Histogram};
pub use job::{Audience, Basis, Stats};
pub use new_tiles::are_odds_unusual;
pub use totals::{GameStats, Group, Totals};
