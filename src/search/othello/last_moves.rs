//! The last few moves of an exact search, where a table or a sort would cost more than it saves.
//!
//! Each function returns a bound on our final margin: a lower one if that is above `alpha`, and else an upper one.

use super::board::{Board, CORNERS, WIPE_OUT, around, each};
use super::kernel::Kernel;
use crate::games::othello::Squares;

/// Less than any margin.
pub const NO_MOVE: i32 = -WIPE_OUT - 2;

static NEIGHBOURS: [Squares; 64] = {
    let (mut table, mut square) = ([0; 64], 0);
    while square < 64 {
        table[square] = around(1 << square);
        square += 1;
    }
    table
};

/// The quarters of the board that have an odd number of empty squares. A move there tends to be the last there.
#[inline(always)]
pub fn odd_quarters(empty: Squares) -> Squares {
    let mut odd = empty ^ empty >> 1;
    for distance in [2, 8, 16] {
        odd ^= odd >> distance;
    }
    (odd & 0x0000_0011_0000_0011) * 0x0F0F_0F0F
}

/// An upper bound that is at most `alpha`, if their stable discs give one.
#[inline(always)]
pub fn stability_cut(board: Board, empties: u32, alpha: i32) -> Option<i32> {
    let bound = |discs: Squares| WIPE_OUT - 2 * discs.count_ones() as i32;
    if alpha < 2 * empties as i32 || bound(board.theirs) > alpha - 8 {
        return None;
    }
    Some(bound(board.their_stable_discs())).filter(|&bound| bound <= alpha)
}

#[inline(always)]
fn try_move(kernel: impl Kernel, board: Board, square: u32) -> Option<Board> {
    if NEIGHBOURS[square as usize % 64] & board.theirs == 0 {
        return None;
    }
    let flips = kernel.flips(board, square);
    if flips == 0 { None } else { Some(board.flipped(square, flips)) }
}

#[inline(always)]
fn one(kernel: impl Kernel, board: Board, alpha: i32, square: u32) -> i32 {
    // Our margin if the last square becomes ours and nothing is flipped.
    let margin = 2 * board.ours.count_ones() as i32 - 62;
    let flips = kernel.flips(board, square);
    if flips != 0 {
        return margin + 2 * flips.count_ones() as i32;
    }
    let unplayed = if margin > 0 { margin } else { margin - 2 };
    if unplayed <= alpha {
        return unplayed;
    }
    match kernel.flips(board.passed(), square) {
        0 => unplayed,
        flips => margin - 2 - 2 * flips.count_ones() as i32,
    }
}

/// Defines the search of some empty squares by that of one fewer. Each move is listed with the squares that it leaves.
macro_rules! level {
    ($name:ident($($square:ident),+) by $next:ident: $($played:ident => ($($left:ident),+)),+) => {
        #[inline(always)]
        fn $name(kernel: impl Kernel, mut board: Board, mut alpha: i32, $($square: u32),+) -> i32 {
            let mut sign = 1;
            loop {
                let mut best = NO_MOVE;
                $(if let Some(next) = try_move(kernel, board, $played) {
                    best = best.max(-$next(kernel, next, !alpha, $($left),+));
                    if best > alpha {
                        return sign * best;
                    }
                })+
                if best != NO_MOVE {
                    return sign * best;
                } else if sign < 0 {
                    return -board.final_margin();
                }
                (board, alpha, sign) = (board.passed(), !alpha, -1);
            }
        }
    };
}

level!(two(a, b) by one: a => (b), b => (a));
level!(three_inline(a, b, c) by two: a => (b, c), b => (a, c), c => (a, b));
level!(four(a, b, c, d) by three: a => (b, c, d), b => (a, c, d), c => (d, a, b), d => (c, a, b));

#[inline(always)]
fn three(kernel: impl Kernel, board: Board, alpha: i32, a: u32, b: u32, c: u32) -> i32 {
    kernel.run(
        #[inline(always)]
        move || three_inline(kernel, board, alpha, a, b, c),
    )
}

/// Any number of empty squares, with those of odd quarters first, and corners before the rest.
#[inline(always)]
pub fn search(kernel: impl Kernel, board: Board, alpha: i32) -> i32 {
    kernel.run(
        #[inline(always)]
        move || {
            let (empty, empties) = (board.empty_squares(), board.empties());
            if let Some(bound) = stability_cut(board, empties, alpha) {
                return bound;
            }
            let odd = odd_quarters(empty);
            if empties == 4 {
                let (mut first, mut then) = (empty & odd, empty & !odd);
                let mut next = || {
                    let from = if first != 0 { first } else { then };
                    let bit = from & from.wrapping_neg();
                    (first, then) = (first & !bit, then & !bit);
                    bit.trailing_zeros()
                };
                return four(kernel, board, alpha, next(), next(), next(), next());
            }
            let moves = kernel.moves(board);
            if moves == 0 {
                return match kernel.moves(board.passed()) {
                    0 => board.final_margin(),
                    _ => -search(kernel, board.passed(), !alpha),
                };
            }
            let mut best = NO_MOVE;
            for group in [odd & CORNERS, odd & !CORNERS, !odd & CORNERS, !odd & !CORNERS] {
                for square in each(moves & group) {
                    best = best.max(-search(kernel, board.after(kernel, square), !alpha));
                    if best > alpha {
                        return best;
                    }
                }
            }
            best
        },
    )
}
