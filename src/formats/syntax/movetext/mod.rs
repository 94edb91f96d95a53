//! Movetext, as PGN, transcripts and the cells of a table have it.

mod grammar;
mod lexer;
mod plain;

pub use grammar::{Style, WordPart, spaced_result, word_part};
pub use lexer::{Closing, parse};
