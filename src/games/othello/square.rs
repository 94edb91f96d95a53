//! Squares and sets of squares. Row 1 is at the top.

use std::fmt;

use crate::games::{Coordinates, Rng, Symmetry};

/// A set of squares: bit 0 is a1, bit 7 is h1 and bit 63 is h8.
pub type Squares = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// Returns the square with this index, taken modulo 64.
    #[inline]
    pub const fn from_index(index: u8) -> Square {
        Square(index % 64)
    }

    #[inline(always)]
    fn at(place: Coordinates) -> Square {
        Square(place.row * 8 + place.column)
    }

    /// Reads a column letter in either case, and a row digit.
    #[inline]
    pub fn from_ascii(column: u8, row: u8) -> Option<Square> {
        Coordinates::from_ascii(column, row).map(Square::at)
    }

    /// Returns the squares of a set, from a1 to h8.
    pub fn all_in(mut set: Squares) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            if set == 0 {
                return None;
            }
            let first = Square(set.trailing_zeros() as u8);
            set &= set - 1; // This clears the lowest bit.
            Some(first)
        })
    }

    /// Draws one square of a set that is not empty, each as likely as the next.
    #[inline(always)]
    pub fn drawn_from(set: Squares, rng: &mut impl Rng) -> Square {
        let squares_before = rng.below(set.count_ones() as usize) as u32;
        // This is a binary search, with no branch, for the square that has so many others before it.
        let mut index = 0;
        for half in [32, 16, 8, 4, 2, 1] {
            let squares_below_middle = (set << (64 - index - half)).count_ones();
            index += half * u8::from(squares_below_middle <= squares_before);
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

    /// Returns the column, counted from 0.
    #[inline]
    pub fn column(self) -> u8 {
        self.0 % 8
    }

    /// Returns the row, counted from 0.
    #[inline]
    pub fn row(self) -> u8 {
        self.0 / 8
    }

    #[inline(always)]
    pub fn coordinates(self) -> Coordinates {
        Coordinates { column: self.column(), row: self.row() }
    }

    #[inline]
    pub fn ascii(self) -> [u8; 2] {
        self.coordinates().ascii()
    }

    #[inline]
    pub fn transformed(self, symmetry: Symmetry) -> Square {
        Square::at(symmetry.apply(self.coordinates(), 8, 8))
    }

    /// Returns the square with columns a and h exchanged.
    pub fn mirrored(self) -> Square {
        self.transformed(Symmetry::LeftToRight)
    }
}

/// Returns the squares that those of a set go to.
#[inline]
pub fn transformed_set(mut set: Squares, symmetry: Symmetry) -> Squares {
    // A row is a byte of the set, and a column is one bit of each byte.
    if symmetry.reverses_columns() {
        set = set.reverse_bits().swap_bytes();
    }
    if symmetry.reverses_rows() {
        set = set.swap_bytes();
    }
    if symmetry.transposes() {
        // Blocks change places across the diagonal: those of 4 by 4 squares, then of 2 by 2, then single squares.
        set = exchange_bits(set, 0x0000_0000_F0F0_F0F0, 28);
        set = exchange_bits(set, 0x0000_CCCC_0000_CCCC, 14);
        set = exchange_bits(set, 0x00AA_00AA_00AA_00AA, 7);
    }
    set
}

/// Exchanges each bit of a set that is in `lower` with the one that lies `distance` places above it.
#[inline]
fn exchange_bits(set: Squares, lower: Squares, distance: u32) -> Squares {
    let differing = (set ^ (set >> distance)) & lower;
    set ^ differing ^ (differing << distance)
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.coordinates().fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_is_turned_as_each_of_its_squares_is() {
        for symmetry in Symmetry::ALL {
            for square in Square::all_in(Squares::MAX) {
                assert_eq!(transformed_set(square.bit(), symmetry), square.transformed(symmetry).bit());
            }
        }
    }
}
