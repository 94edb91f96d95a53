//! Bytes as text: encodings, lines and what may be shown on a terminal.

mod block;
mod decode;
mod fold;
mod lines;
mod printable;
mod scan;

pub(crate) use block::with_simd;
pub use block::{BLOCK_LEN, BitMask, Block, before_first, through_last};
pub use decode::{BOM, chars, decode, decode_fields, to_utf8};
pub use fold::{HALF, fold, folded};
pub use lines::{Cursor, TextLine, blank_len, blanks, line_at, lines, trim};
pub use printable::{is_unprintable, list, plural, printable, quoted, thousands};
pub use scan::{find_any, is_single_spaced, push_first, word_len};
