//! The operations on records that the commands and the API offer.

#[cfg(feature = "cli")]
pub mod emit;
#[cfg(feature = "cli")]
pub mod generate;
#[cfg(feature = "cli")]
pub mod identity;
#[cfg(feature = "cli")]
pub mod positions;
pub mod repair;
pub mod select;
#[cfg(feature = "cli")]
pub mod stats;

#[cfg(feature = "cli")]
pub mod analysis;

#[cfg(feature = "cli")]
pub mod edits;

#[cfg(feature = "cli")]
pub mod explore;
#[cfg(feature = "cli")]
pub mod list;

#[cfg(feature = "cli")]
pub mod arrange;

#[cfg(feature = "cli")]
pub mod duplicates;
