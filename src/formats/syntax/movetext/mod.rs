//! Movetext, as PGN, transcripts and the cells of a table have it.

mod gap;
mod grammar;
mod lexer;

pub use gap::{Gap, GapNumber};
pub use grammar::{Style, WordPart, len_before_closing_comments, spaced_result, word_part};
pub use lexer::{SMALL_NUMBER_DIGITS, parse};
