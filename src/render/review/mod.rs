//! The output of an analysis: a report for people, rows of JSON, or the annotated records.

mod book;
mod groups;
mod lines;
mod puzzle_file;
mod report;
mod summary;
#[cfg(test)]
mod tests;
mod text_output;
mod totals;
mod turning;
mod writer;

pub use puzzle_file::PuzzleFile;
pub use writer::{ReportStyle, ReviewWriter};
