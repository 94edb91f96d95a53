//! The output of an analysis: a report for people, rows of JSON, or the annotated records.

mod report;
mod totals;
mod writer;

pub use writer::ReviewWriter;
