//! The patterns by which a position is estimated.
//!
//! A pattern is a group of squares, such as an edge. It has a copy wherever turning or mirroring the board puts it. The
//! *filling* of a copy is a number with a digit in base three for each of its squares: 0 if it is empty, 1 if it is ours
//! and 2 if it is theirs. A move changes few squares, so the fillings are carried from each position to the next.

use std::ops::{Add, Sub};

use super::discs::Discs;
use super::squares::each;
use crate::games::othello::Squares;

/// The squares of each pattern, in the order of their digits. Here a1 is 0, h1 is 7 and a2 is 8.
pub const PATTERNS: [&[u32]; 11] = [
    // The diagonals, from the shortest.
    &[4, 13, 22, 31],
    &[3, 12, 21, 30, 39],
    &[2, 11, 20, 29, 38, 47],
    &[1, 10, 19, 28, 37, 46, 55],
    &[0, 9, 18, 27, 36, 45, 54, 63],
    // The second, third and fourth rows.
    &[11, 12, 10, 13, 9, 14, 8, 15],
    &[19, 20, 18, 21, 17, 22, 16, 23],
    &[27, 28, 26, 29, 25, 30, 24, 31],
    // The three by three squares of a corner.
    &[18, 10, 17, 2, 16, 9, 1, 8, 0],
    // The two by five squares of a corner.
    &[12, 11, 10, 4, 3, 2, 9, 8, 1, 0],
    // An edge, with the two squares diagonally next to its corners.
    &[3, 4, 2, 5, 1, 6, 9, 14, 0, 7],
];

/// The number of ways to turn and mirror the board.
pub const SYMMETRIES: u32 = 8;
/// The number of copies of all the patterns together.
pub const COPIES: usize = 46;
/// The fillings are padded to this many, which is a whole number of vectors.
const LANES: usize = 48;

/// One place of a pattern on the board.
#[derive(Clone, Copy)]
pub struct Placement {
    /// The pattern's place in [`PATTERNS`].
    pub pattern: usize,
    symmetry: u32,
}

/// All the copies. A symmetry that covers the same squares as an earlier one makes no new copy.
pub const ALL_COPIES: [Placement; COPIES] = {
    let mut copies = [Placement { pattern: 0, symmetry: 0 }; COPIES];
    let mut len = 0;
    let mut pattern = 0;
    while pattern < PATTERNS.len() {
        let mut symmetry = 0;
        while symmetry < SYMMETRIES {
            let mut first_alike = 0;
            while covered(PATTERNS[pattern], first_alike) != covered(PATTERNS[pattern], symmetry) {
                first_alike += 1;
            }
            if first_alike == symmetry {
                copies[len] = Placement { pattern, symmetry };
                len += 1;
            }
            symmetry += 1;
        }
        pattern += 1;
    }
    assert!(len == COPIES);
    copies
};

/// For each square, the fillings of a board that has nothing but a disc of ours there.
static ALONE: [Fillings; 64] = {
    let mut table = [Fillings([0; LANES]); 64];
    let mut lane = 0;
    while lane < COPIES {
        let Placement { pattern, symmetry } = ALL_COPIES[lane];
        let mut digit = 0;
        while digit < PATTERNS[pattern].len() {
            let square = image(PATTERNS[pattern][digit], symmetry);
            table[square as usize].0[lane] = 3u16.pow(digit as u32);
            digit += 1;
        }
        lane += 1;
    }
    table
};

/// Returns the square to which a symmetry takes this one. Its three bits mirror the columns, mirror the rows, and
/// exchange the two.
pub const fn image(square: u32, symmetry: u32) -> u32 {
    let column = if symmetry & 1 == 0 { square % 8 } else { 7 - square % 8 };
    let row = if symmetry & 2 == 0 { square / 8 } else { 7 - square / 8 };
    if symmetry & 4 == 0 { 8 * row + column } else { 8 * column + row }
}

/// Returns the squares that a pattern covers under a symmetry.
pub const fn covered(pattern: &[u32], symmetry: u32) -> Squares {
    let mut squares = 0;
    let mut digit = 0;
    while digit < pattern.len() {
        squares |= 1 << image(pattern[digit], symmetry);
        digit += 1;
    }
    squares
}

/// Returns the number of ways in which a pattern can be filled.
pub const fn ways_to_fill(pattern: &[u32]) -> usize {
    3usize.pow(pattern.len() as u32)
}

/// The filling of each copy, in the order of [`ALL_COPIES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(32))]
pub struct Fillings(pub [u16; LANES]);

impl Fillings {
    /// Returns the fillings of a board that has discs of ours on these squares, and no others.
    #[inline(always)]
    fn of(squares: Squares) -> Fillings {
        let mut sum = Fillings([0; LANES]);
        for square in each(squares) {
            sum = sum + ALONE[square as usize % 64];
        }
        sum
    }
}

impl Add for Fillings {
    type Output = Fillings;

    #[inline(always)]
    fn add(mut self, other: Fillings) -> Fillings {
        let mut lane = 0;
        while lane < LANES {
            self.0[lane] += other.0[lane];
            lane += 1;
        }
        self
    }
}

impl Sub for Fillings {
    type Output = Fillings;

    #[inline(always)]
    fn sub(mut self, other: Fillings) -> Fillings {
        let mut lane = 0;
        while lane < LANES {
            self.0[lane] -= other.0[lane];
            lane += 1;
        }
        self
    }
}

/// A position with the fillings of its patterns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub discs: Discs,
    pub our_view: Fillings,
    /// The fillings as the other side sees them.
    their_view: Fillings,
}

impl Board {
    #[inline(always)]
    pub fn new(discs: Discs) -> Board {
        let ours = Fillings::of(discs.ours);
        let theirs = Fillings::of(discs.theirs);
        Board { discs, our_view: ours + theirs + theirs, their_view: theirs + ours + ours }
    }

    /// Returns the same board as the other side sees it.
    #[inline(always)]
    pub fn passed(&self) -> Board {
        Board { discs: self.discs.passed(), our_view: self.their_view, their_view: self.our_view }
    }

    /// Returns the board as the other side sees it, once we have played on `square` and turned `flips`.
    #[inline(always)]
    pub fn flipped(&self, square: u32, flips: Squares) -> Board {
        let placed = ALONE[square as usize % 64];
        let turned = Fillings::of(flips);
        Board {
            discs: self.discs.flipped(square, flips),
            our_view: self.their_view + turned + placed + placed,
            their_view: self.our_view - turned + placed,
        }
    }
}
