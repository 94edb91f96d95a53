//! Bytes as text: encodings, lines and what may be shown on a terminal.

mod decode;
mod fold;
mod lines;
mod printable;
mod scan;

pub use decode::{BOM, chars, decode, decode_fields, to_utf8};
pub use fold::{HALF, fold, folded};
pub use lines::{Cursor, TextLine, blank_len, blanks, line_at, lines, trim};
pub use printable::{is_unprintable, list, plural, printable, quoted};
pub use scan::{
    BitMask, Block, before_first, find_any, is_single_spaced, push_first, through_last, word_len,
};
