//! The counts of `stats`, for people.

pub mod crosstable;
pub mod table;
