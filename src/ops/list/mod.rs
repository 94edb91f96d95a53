//! The job of `list`: a row for each record.

mod column;
mod job;
mod row;

pub use column::ListColumn;
pub use job::Listing;
