//! The exact value of an endgame, by null-window searches that close in on it from an estimate.

use super::board::{Board, CORNERS, WIPE_OUT, around, each};
use super::kernel::{Kernel, with_kernel};
use super::last_moves::{self, NO_MOVE, odd_quarters, stability_cut};
use super::midgame::{BEYOND, Midgame};
use super::patterns::{DISC, Weights};
use super::table::{Bounds, NO_SQUARE, Table};
use crate::games::othello::Squares;

/// With at most so many empty squares, moves are not sorted.
const UNSORTED: u32 = 5;
/// With at most so many, positions go to the small table, which stays in the processor's cache.
const NEAR: u32 = 9;
/// With at least so many, moves are sorted by the patterns.
const ESTIMATED: u32 = 13;
const SMALL_TABLE_BYTES: usize = 256 << 10;
const LARGE_TABLE_BYTES: usize = 16 << 20;

/// The final margin of the side to move when both play perfectly, with empty squares going to the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    pub margin: i32,
    /// The index of a square that gets it. `None` if the side has no move.
    pub best: Option<u32>,
}

pub struct Solver<'a> {
    weights: Weights<'a>,
    small: Table,
    large: Table,
}

impl Default for Solver<'static> {
    fn default() -> Solver<'static> {
        Solver::new(Weights::FITTED)
    }
}

impl<'a> Solver<'a> {
    pub fn new(weights: Weights<'a>) -> Solver<'a> {
        Solver { weights, small: Table::new(SMALL_TABLE_BYTES), large: Table::new(LARGE_TABLE_BYTES) }
    }

    /// The answer does not depend on what was solved before: of equal moves it has the first in a fixed order.
    pub fn solve(&mut self, board: Board) -> Solution {
        self.small.grow_older();
        self.large.grow_older();
        with_kernel!(kernel => self.solve_by(kernel, board))
    }

    pub fn solve_by(&mut self, kernel: impl Kernel, board: Board) -> Solution {
        let moves = kernel.moves(board);
        if moves == 0 {
            let is_over = kernel.moves(board.passed()) == 0;
            let margin =
                if is_over { board.final_margin() } else { -self.solve_by(kernel, board.passed()).margin };
            return Solution { margin, best: None };
        }
        let (midgame, depth) =
            (Midgame { kernel, weights: self.weights }, (board.empties().saturating_sub(10) / 2).min(8));
        let rank = |square| (midgame.value(board.after(kernel, square), depth, -BEYOND, BEYOND), square);
        let mut order = Vec::from_iter(each(moves).map(rank));
        order.sort_unstable();
        // Margins are even, so each search asks whether this one is at least an even `goal`.
        let mut goal = 2 * (DISC - order[0].0).div_euclid(2 * DISC);
        let (mut lower, mut upper, mut best) = (-WIPE_OUT, WIPE_OUT, order[0].1);
        while lower < upper {
            goal = goal.clamp(lower + 2, upper);
            let mut value = NO_MOVE;
            for &(_, square) in &order {
                value = value.max(-self.search(kernel, board.after(kernel, square), -goal));
                if value >= goal {
                    best = square;
                    break;
                }
            }
            if value >= goal {
                lower = value
            } else {
                upper = value
            }
            goal = value;
        }
        Solution { margin: lower, best: Some(best) }
    }

    #[inline(always)]
    fn table(&mut self, empties: u32) -> &mut Table {
        if empties <= NEAR { &mut self.small } else { &mut self.large }
    }

    /// A lower bound on our margin if that is above `alpha`, and else an upper bound.
    #[inline(always)]
    fn search(&mut self, kernel: impl Kernel, board: Board, alpha: i32) -> i32 {
        match board.empties() {
            0..=UNSORTED => last_moves::search(kernel, board, alpha),
            empties => kernel.run(
                #[inline(always)]
                move || self.search_sorted(kernel, board, empties, alpha),
            ),
        }
    }

    #[inline(always)]
    fn search_sorted(&mut self, kernel: impl Kernel, board: Board, empties: u32, alpha: i32) -> i32 {
        if let Some(bound) = stability_cut(board, empties, alpha) {
            return bound;
        }
        let mut moves = kernel.moves(board);
        if moves == 0 {
            return match kernel.moves(board.passed()) {
                0 => board.final_margin(),
                _ => -self.search(kernel, board.passed(), !alpha),
            };
        }
        if moves & (moves - 1) == 0 {
            return -self.search(kernel, board.after(kernel, moves.trailing_zeros()), !alpha);
        }
        let known = if empties > UNSORTED + 1 { self.table(empties).get(board) } else { Bounds::UNKNOWN };
        if i32::from(known.lower) > alpha {
            return known.lower.into();
        } else if i32::from(known.upper) <= alpha {
            return known.upper.into();
        }
        let (mut best, mut best_square) = (NO_MOVE, known.best);
        if known.best != NO_SQUARE {
            best = -self.search(kernel, board.after(kernel, known.best.into()), !alpha);
            moves ^= 1 << known.best;
        }
        if best <= alpha {
            // Each move's rank is kept above its square. The lowest is tried first.
            let (mut order, mut count, odd) = ([0; 32], 0, odd_quarters(board.empty_squares()));
            // Only a board that was set up can have more moves than that.
            let mut overflow = 0;
            for square in each(moves) {
                if count == order.len() {
                    overflow |= 1 << square;
                    continue;
                }
                let next = board.after(kernel, square);
                if empties > NEAR + 1 {
                    kernel.prefetch(self.large.bucket(next));
                }
                order[count] = self.rank(kernel, next, empties, alpha, 1 << square, odd) << 6 | square as i32;
                count += 1;
            }
            // A move may be known to be good enough already.
            if empties > NEAR + 2 {
                for rank in &order[..count] {
                    let value = -i32::from(self.large.get(board.after(kernel, (rank & 63) as u32)).upper);
                    if value > alpha {
                        return value;
                    }
                }
            }
            let (mut order, mut overflow) = (&mut order[..count], each(overflow));
            while best <= alpha {
                let square = match order {
                    [first, rest @ ..] => {
                        for other in rest.iter_mut() {
                            (*first, *other) = (*first.min(other), *first.max(other));
                        }
                        let square = (*first & 63) as u32;
                        order = rest;
                        square
                    }
                    [] => match overflow.next() {
                        Some(square) => square,
                        None => break,
                    },
                };
                let value = -self.search(kernel, board.after(kernel, square), !alpha);
                if value > best {
                    (best, best_square) = (value, square as u8);
                }
            }
        }
        if empties > UNSORTED + 1 {
            let bounds = match best > alpha {
                true => Bounds { lower: best as i8, best: best_square, ..known },
                false => Bounds { upper: best as i8, ..known },
            };
            self.table(empties).put(board, bounds);
        }
        best
    }

    /// How late to try the move to `placed`, which gives `next`. Few replies make a small tree.
    #[inline(always)]
    fn rank(
        &self,
        kernel: impl Kernel,
        next: Board,
        empties: u32,
        alpha: i32,
        placed: Squares,
        odd: Squares,
    ) -> i32 {
        const X_SQUARES: Squares = 0x0042_0000_0000_4200;
        let (replies, count) = (kernel.moves(next), |set: Squares| set.count_ones() as i32);
        let mobility = count(replies) + count(replies & CORNERS);
        if empties >= ESTIMATED {
            let (midgame, depth) =
                (Midgame { kernel, weights: self.weights }, (empties.saturating_sub(14) / 3).min(6));
            return 24 * mobility + midgame.value(next, depth, -BEYOND, (8 - alpha) * DISC);
        }
        let frontier = count(around(next.theirs) & next.empty_squares());
        16 * mobility + 2 * frontier - 12 * count(placed & odd) - 20 * count(placed & CORNERS)
            + 12 * count(placed & X_SQUARES)
    }
}
