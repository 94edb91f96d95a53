//! Finding the one slip that made a record invalid. One search serves every game.

mod boundaries;
mod diagnosis;
mod edit;
#[cfg(feature = "cli")]
mod job;
mod patch;
mod search;

pub use diagnosis::{Diagnosis, Patch, diagnose};
#[cfg(feature = "cli")]
pub use job::RepairJob;
