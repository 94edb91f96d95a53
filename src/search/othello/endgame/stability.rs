//! Discs that can never be flipped, and the bound that they put on the final margin.

use crate::games::othello::Squares;
use crate::search::othello::discs::{Discs, WIPE_OUT};
use crate::search::othello::squares::{COLUMN_A, COLUMN_H, count};

const SIDE_COLUMNS: Squares = COLUMN_A | COLUMN_H;
const END_ROWS: Squares = 0xFF00_0000_0000_00FF;
const EDGES: Squares = SIDE_COLUMNS | END_ROWS;

/// Returns an upper bound on our margin that is at most `alpha`, if their stable discs give one.
#[inline(always)]
pub fn stability_cut(discs: Discs, empties: u32, alpha: i32) -> Option<i32> {
    // Stable discs are slow to find. They are looked for only if `alpha` is high, and they have some discs to spare.
    const SPARE_MARGIN: i32 = 18;
    if alpha < 2 * empties as i32 + 2 || margin_without(discs.theirs) > alpha - SPARE_MARGIN {
        return None;
    }
    let bound = margin_without(their_stable_discs(discs));
    (bound <= alpha).then_some(bound)
}

/// Returns our margin if we get every square but these.
#[inline(always)]
fn margin_without(squares: Squares) -> i32 {
    WIPE_OUT - 2 * count(squares)
}

/// Returns discs of theirs that can never be flipped. It finds most of them, not all.
///
/// A disc is safe along a line if the line is full, or ends there, or has a stable disc of theirs next to it.
/// It is stable if it is safe along all four lines.
#[inline(always)]
pub fn their_stable_discs(discs: Discs) -> Squares {
    let empty = discs.empty_squares();
    let safe_in_row = full_rows(!empty) | SIDE_COLUMNS;
    let safe_in_column = full_columns(!empty) | END_ROWS;
    let safe_in_rising = full_diagonals(empty, 7, COLUMN_H, COLUMN_A) | EDGES;
    let safe_in_falling = full_diagonals(empty, 9, COLUMN_A, COLUMN_H) | EDGES;
    let mut stable = 0;
    loop {
        let beside_stable = |step: u32| (stable << step) | (stable >> step);
        let more = discs.theirs
            & (safe_in_row | beside_stable(1))
            & (safe_in_column | beside_stable(8))
            & (safe_in_rising | beside_stable(7))
            & (safe_in_falling | beside_stable(9));
        if more == stable {
            return stable;
        }
        stable = more;
    }
}

/// Returns the squares of the rows that are all occupied.
#[inline(always)]
fn full_rows(mut occupied: Squares) -> Squares {
    for distance in [1, 2, 4] {
        occupied &= occupied >> distance;
    }
    // The first square of each row now stands for the row, and the product spreads it over that.
    (occupied & COLUMN_A) * 0xFF
}

/// Returns the squares of the columns that are all occupied.
#[inline(always)]
fn full_columns(mut occupied: Squares) -> Squares {
    for distance in [8, 16, 32] {
        occupied &= occupied.rotate_right(distance);
    }
    occupied
}

/// Returns the squares whose diagonal along `step` has no empty square.
///
/// It spreads the empty squares both ways along their diagonals, doubling the distance each time. A step up that lands
/// on `first` has wrapped round the board, as has a step down that lands on `last`.
#[inline(always)]
fn full_diagonals(empty: Squares, step: u32, first: Squares, last: Squares) -> Squares {
    let mut above_empty = empty;
    let mut below_empty = empty;
    let mut reachable_up = !first;
    let mut reachable_down = !last;
    for distance in [step, 2 * step, 4 * step] {
        above_empty |= reachable_up & (above_empty << distance);
        below_empty |= reachable_down & (below_empty >> distance);
        reachable_up &= reachable_up << distance;
        reachable_down &= reachable_down >> distance;
    }
    !(above_empty | below_empty)
}
