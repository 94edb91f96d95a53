//! The job of `list`: a row for each record.

mod black_first;
mod column;
mod job;
mod order;
mod row;

pub use black_first::put_black_first;
pub use column::ListColumn;
pub use job::Listing;
pub use order::{RowOrder, SortedRows};
