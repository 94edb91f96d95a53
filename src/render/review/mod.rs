//! The output of an analysis: a report for people, rows of JSON, or the annotated records.

mod lines;
mod report;
#[cfg(test)]
mod tests;
mod totals;
mod turning;
mod writer;

pub use writer::ReviewWriter;
