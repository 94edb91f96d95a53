//! Sets of squares, with a1 as bit 0, h1 as bit 7 and h8 as bit 63. A single square is the index of its bit.

use crate::games::othello::Squares;

pub const CORNERS: Squares = 0x8100_0000_0000_0081;
/// The squares diagonally next to the corners.
pub const X_SQUARES: Squares = 0x0042_0000_0000_4200;
pub const COLUMN_A: Squares = 0x0101_0101_0101_0101;
pub const COLUMN_H: Squares = COLUMN_A << 7;
const FIRST_QUARTER: Squares = 0x0F0F_0F0F;

/// Iterates over the squares of a set, from the lowest.
#[inline(always)]
pub fn each(mut set: Squares) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros();
        // This clears the lowest bit.
        set &= set - 1;
        Some(lowest)
    })
}

/// Counts the squares of a set, in the type that margins have.
#[inline(always)]
pub fn count(set: Squares) -> i32 {
    set.count_ones() as i32
}

/// Returns the squares that touch a square of the set.
#[inline(always)]
pub const fn around(set: Squares) -> Squares {
    let sideways = ((set & !COLUMN_H) << 1) | ((set & !COLUMN_A) >> 1);
    let widened = set | sideways;
    sideways | (widened << 8) | (widened >> 8)
}

/// Returns the quarter of the board that has this square.
#[inline(always)]
pub fn quarter_of(square: u32) -> Squares {
    // These two bits of a square say whether it is in the right half, and in the lower.
    const HALVES: u32 = 0b100_100;
    FIRST_QUARTER << (square & HALVES)
}

/// Returns the quarters of the board that have an odd number of empty squares. A move there tends to be the last there.
#[inline(always)]
pub fn odd_quarters(empty: Squares) -> Squares {
    const LOWEST_OF_EACH_QUARTER: Squares = 0x0000_0011_0000_0011;
    // Folding four columns and then four rows together leaves each quarter's parity on its lowest square.
    let mut parity = empty;
    for distance in [1, 2, 8, 16] {
        parity ^= parity >> distance;
    }
    // The product spreads each of those bits over its quarter.
    (parity & LOWEST_OF_EACH_QUARTER) * FIRST_QUARTER
}
