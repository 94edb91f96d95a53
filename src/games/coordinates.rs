//! A square of any board, by its column and its row.

use std::fmt;

use crate::facts::WrittenSquare;

/// A square of any board. Column 0 is the one labelled `a`, and row 0 is the one labelled `1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Coordinates {
    pub column: u8,
    pub row: u8,
}

impl Coordinates {
    /// Reads a column letter from `a` to `h` in either case, and a row digit from `1` to `8`.
    #[inline(always)]
    pub(super) fn from_ascii(letter: u8, digit: u8) -> Option<Coordinates> {
        const LOWER_CASE_BIT: u8 = 0x20;
        let column = (letter | LOWER_CASE_BIT).wrapping_sub(b'a');
        let row = digit.wrapping_sub(b'1');
        // One comparison tests that both are under 8.
        ((column | row) < 8).then_some(Coordinates { column, row })
    }

    /// Returns the letter and the digit that name the square.
    #[inline(always)]
    pub(super) fn ascii(self) -> [u8; 2] {
        [b'a' + self.column, b'1' + self.row]
    }
}

impl From<WrittenSquare> for Coordinates {
    fn from(square: WrittenSquare) -> Coordinates {
        Coordinates { column: square.column, row: square.row }
    }
}

impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [letter, digit] = self.ascii();
        write!(f, "{}{}", char::from(letter), char::from(digit))
    }
}
