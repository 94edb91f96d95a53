//! A row for each move, with the position before it.
//!
//! The [`PositionsJob`] encodes the rows on the workers, and a [`PositionsFile`] takes them in input order.

mod columns;
mod file;
mod findings;
mod job;
mod request;
mod rows;

pub use self::columns::ExtraColumn;
pub use self::file::PositionsFile;
pub use self::job::PositionsJob;
pub use self::request::{RowFormat, RowRequest};
