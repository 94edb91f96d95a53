//! Squares and sets of squares. Rank 1 is White's.

use std::fmt;

use crate::games::Coordinates;
use crate::model::Side;

/// A set of squares: bit 0 is a1, bit 7 is h1 and bit 63 is h8.
pub type Squares = u64;

pub const fn file_squares(file: u8) -> Squares {
    0x0101_0101_0101_0101 << file
}

pub const fn rank_squares(rank: u8) -> Squares {
    0xFF << (8 * rank)
}

pub const BACK_RANKS: Squares = rank_squares(0) | rank_squares(7);
pub const DARK_SQUARES: Squares = 0xAA55_AA55_AA55_AA55;

/// An exclusive or with this turns an index that counts from a1 into one that counts from a8, and back.
pub const FLIP_RANKS: usize = 56;

/// Says whether a set has more than one square. Taking the first away is quicker than counting them.
#[inline(always)]
pub fn has_several(set: Squares) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// Says whether a byte is the lower-case letter of a file.
#[inline]
pub fn is_file_letter(byte: u8) -> bool {
    matches!(byte, b'a'..=b'h')
}

/// Returns the rank, counted from 0, that is the `nth` from a side's own end.
#[inline]
pub fn relative_rank(side: Side, nth: u8) -> u8 {
    // For Black, flipping the three bits gives 7 - nth.
    nth ^ (side as u8 * 7)
}

/// A square, by the number of its bit in [`Squares`]. Taking that modulo 64 at each use spares the bounds checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// Returns the square of a file and a rank. Both are counted from 0.
    #[inline]
    pub const fn new(file: u8, rank: u8) -> Square {
        Square((rank * 8 + file) % 64)
    }

    /// Reads a lower-case file letter and a rank digit.
    #[inline]
    pub fn from_ascii(file: u8, rank: u8) -> Option<Square> {
        let file = file.wrapping_sub(b'a');
        let rank = rank.wrapping_sub(b'1');
        // One comparison tests that both are under 8.
        ((file | rank) < 8).then(|| Square::new(file, rank))
    }

    /// Returns the first square of a set. The empty set gives a1.
    #[inline]
    pub fn first_in(set: Squares) -> Square {
        Square(set.trailing_zeros() as u8 % 64)
    }

    /// Returns the squares of a set, from a1 to h8.
    #[inline]
    pub fn all_in(mut set: Squares) -> impl Iterator<Item = Square> {
        std::iter::from_fn(move || {
            if set == 0 {
                return None;
            }
            let first = Square::first_in(set);
            set &= set - 1; // This clears the lowest bit.
            Some(first)
        })
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % 64
    }

    #[inline]
    pub const fn bit(self) -> Squares {
        1 << (self.0 % 64)
    }

    #[inline]
    pub fn file(self) -> u8 {
        self.0 % 8
    }

    #[inline]
    pub fn rank(self) -> u8 {
        self.0 / 8
    }

    pub fn coordinates(self) -> Coordinates {
        Coordinates { column: self.file(), row: self.rank() }
    }

    /// Returns the square from which a pawn of `side` steps here. It wraps round at the edge.
    #[inline]
    pub fn behind(self, side: Side) -> Square {
        // Modulo 64, this subtracts 8 for White and adds 8 for Black, with no branch.
        Square((self.0 + 56 + 16 * side as u8) % 64)
    }

    #[inline]
    pub fn ascii(self) -> [u8; 2] {
        static NAMES: [[u8; 2]; 64] = {
            let mut names = [[0; 2]; 64];
            let mut index = 0;
            while index < 64 {
                names[index as usize] = [b'a' + index % 8, b'1' + index / 8];
                index += 1;
            }
            names
        };
        NAMES[self.index()]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.coordinates().fmt(f)
    }
}
