//! The search for duplicate records, and the choice of those to drop.
//!
//! The first of each set of duplicates can be kept in a single reading. To keep the best, to find near
//! duplicates or to list those that are dropped, a [`DuplicateSearch`] reads all the records first, and a
//! [`Planner`] makes a [`DropPlan`]. Either way, a [`Deduplicator`] decides on each record as it is written.
//! [`SeenRecords`] keeps the first of each set for a caller that has one record at a time.

mod deduplicator;
mod fingerprint;
mod near;
mod occasion;
mod plan;
mod planner;
mod search;
mod seen;
#[cfg(test)]
mod tests;

pub use deduplicator::{Deduplicator, Identities, RecordDigests};
pub use plan::DropPlan;
pub use planner::{Keep, Planner};
pub use search::DuplicateSearch;
pub use seen::SeenRecords;

use crate::write::files::OutputError;

/// Adds to an error of a shelf the step that failed.
fn cannot_shelve(error: std::io::Error) -> OutputError {
    let step = "cannot keep the moves and the names of the records in a temporary file".to_owned();
    OutputError::Failed { step, cause: Box::new(error.into()) }
}
