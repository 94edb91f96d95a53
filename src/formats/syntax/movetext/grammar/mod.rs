//! The grammar of movetext, on two levels. Movetext is a run of elements, such as comments and words.
//! One word may in turn glue a number, a move, marks and a result together.

mod element;
mod word;

pub use element::{Context, Element, Style, element, len_before_closing_comments, spaced_result};
pub use word::{WordPart, blotted_move_len, evaluation_glyph, word_part};
