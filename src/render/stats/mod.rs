//! The report of `stats`.

mod crosstable;
mod figures;
mod footnotes;
mod group_columns;
mod group_table;
mod overview;
mod report;

pub use report::{StatsLayout, StatsReport};
