//! The two spellings of a square in SGF.

use crate::games::othello::Square;

/// Reads a square as Othello spells it, `f5`, or in the two letters of Go, `fe`.
pub fn read_square(value: &[u8]) -> Option<Square> {
    match *value {
        [column, row @ b'a'..=b'h'] => Square::from_ascii(column, row - b'a' + b'1'),
        [column, row] => Square::from_ascii(column, row),
        _ => None,
    }
}
