//! Squares and sets of squares. Row 1 is at the top.

use std::fmt;

use crate::games::{Rng, Symmetry};

/// A set of squares: bit 0 is a1, bit 7 is h1 and bit 63 is h8.
pub type Squares = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square with this index, taken modulo 64.
    #[inline]
    pub const fn from_index(index: u8) -> Square {
        Square(index & 63)
    }

    /// Reads a column letter in either case, and a row digit.
    #[inline]
    pub fn from_ascii(column: u8, row: u8) -> Option<Square> {
        let (column, row) = ((column | 0x20).wrapping_sub(b'a'), row.wrapping_sub(b'1'));
        ((column | row) < 8).then(|| Square(row * 8 + column))
    }

    /// The squares of a set, from a1 to h8.
    pub fn all_in(mut set: Squares) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            let first = (set != 0).then(|| Square(set.trailing_zeros() as u8))?;
            set &= set - 1;
            Some(first)
        })
    }

    /// One square of a set that is not empty, each as likely as the next.
    #[inline(always)]
    pub fn drawn_from(set: Squares, rng: &mut impl Rng) -> Square {
        // A search by halves for the square that has so many others before it.
        let (before, mut index) = (rng.below(set.count_ones() as usize) as u32, 0);
        for half in [32, 16, 8, 4, 2, 1] {
            index += half * u8::from((set << (64 - index - half)).count_ones() <= before);
        }
        Square(index)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline]
    pub fn bit(self) -> Squares {
        1 << self.0
    }

    /// From 0.
    #[inline]
    pub fn column(self) -> u8 {
        self.0 % 8
    }

    /// From 0.
    #[inline]
    pub fn row(self) -> u8 {
        self.0 / 8
    }

    #[inline]
    pub fn ascii(self) -> [u8; 2] {
        [b'a' + self.column(), b'1' + self.row()]
    }

    #[inline]
    pub fn transformed(self, symmetry: Symmetry) -> Square {
        let (column, row) = symmetry.apply((self.column(), self.row()), (8, 8));
        Square(row * 8 + column)
    }

    /// The square with columns a and h exchanged.
    pub fn mirrored(self) -> Square {
        Square(self.0 ^ 7)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [column, row] = self.ascii();
        write!(f, "{}{}", char::from(column), char::from(row))
    }
}
