//! The changes that `convert` makes to each record before it is written.

mod changes;
mod fixes;
mod renames;
mod strip;
mod tally;

pub use changes::{EditLog, Edits};
pub use fixes::{Corrections, Fix};
pub use renames::Renames;
pub use strip::Strip;
