//! The number of discs that the last move of a game flips. On a full board the mover's own discs settle that, so it can
//! be looked up for each of the four lines through the square.

use crate::games::othello::Squares;
use crate::search::othello::squares::COLUMN_A;

/// The discs that are flipped along a line, by the place of the move in it and by the places of the mover's discs.
static FLIPS_IN_LINE: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut place = 0;
    while place < 8 {
        let mut own = 0;
        while own < 256 {
            let before = (own << (8 - place)) as u8;
            let after = (own >> (place + 1)) as u8;
            let flipped_before = if before == 0 { 0 } else { before.leading_zeros() };
            let flipped_after = if after == 0 { 0 } else { after.trailing_zeros() };
            table[place][own] = (flipped_before + flipped_after) as u8;
            own += 1;
        }
        place += 1;
    }
    table
};

/// The two diagonals through a square.
#[derive(Clone, Copy)]
struct Diagonals {
    falling: Squares,
    rising: Squares,
}

static DIAGONALS: [Diagonals; 64] = {
    let mut table = [Diagonals { falling: 0, rising: 0 }; 64];
    let mut square = 0;
    while square < 64 {
        let mut other = 0;
        while other < 64 {
            if square % 8 + other / 8 == other % 8 + square / 8 {
                table[square].falling |= 1 << other;
            }
            if square % 8 + square / 8 == other % 8 + other / 8 {
                table[square].rising |= 1 << other;
            }
            other += 1;
        }
        square += 1;
    }
    table
};

/// Counts the discs that are flipped by a move to the only empty square. `own` are the mover's discs.
#[inline(always)]
pub fn last_flips(own: Squares, square: u32) -> i32 {
    // This factor moves each square of the first column to the top byte, in the order of the rows.
    const COLUMN_TO_BYTE: u64 = 0x0102_0408_1020_4080;
    let column = square as usize % 8;
    let row = square as usize / 8 % 8;
    let Diagonals { falling, rising } = DIAGONALS[square as usize % 64];

    let in_row = own >> (8 * row);
    let in_column = ((own >> column) & COLUMN_A).wrapping_mul(COLUMN_TO_BYTE) >> 56;
    // Each square of a diagonal has a column of its own, and the product adds all the rows together in the top byte.
    let in_falling = (own & falling).wrapping_mul(COLUMN_A) >> 56;
    let in_rising = (own & rising).wrapping_mul(COLUMN_A) >> 56;
    let flips = |place: usize, line: u64| i32::from(FLIPS_IN_LINE[place][usize::from(line as u8)]);
    flips(column, in_row) + flips(row, in_column) + flips(column, in_falling) + flips(column, in_rising)
}
