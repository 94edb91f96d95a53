//! The exact value of an endgame. Each search asks only whether the margin is above some number, and a series of them
//! closes in on the margin from an estimate.

use super::discs::{Discs, WIPE_OUT};
use super::dispatch::with_kernel;
use super::kernel::Kernel;
use super::last_moves::{self, NO_MARGIN, their_alpha};
use super::midgame::{BEYOND, Midgame};
use super::move_order::{MOST_RANKED, MoveOrder, PackedMove};
use super::patterns::{DISC, Weights};
use super::squares::{CORNERS, X_SQUARES, around, count, each, odd_quarters};
use super::stability::stability_cut;
use super::table::{Bounds, BoundsTable, NO_SQUARE};
use crate::games::othello::Squares;
use crate::search::solution::Solution;

/// The most empty squares that may be asked for. Each one more takes over twice as long.
pub const MOST_EMPTIES: u32 = 36;

// A larger search is worth more care. Each of these is the number of empty squares from which on something is done.

/// Moves are sorted.
const SORT_FROM: u32 = 6;
/// Positions are kept in a table.
const STORE_FROM: u32 = 7;
/// They go to the large table, and not to the small one, which stays in the processor's cache.
const LARGE_TABLE_FROM: u32 = 10;
/// The position after each move is looked up before any is searched.
const LOOK_AHEAD_FROM: u32 = 12;
/// Moves are sorted by the patterns.
const PATTERNS_FROM: u32 = 13;

const SMALL_TABLE_BYTES: usize = 256 << 10;
const LARGE_TABLE_BYTES: usize = 16 << 20;

/// Returns roughly how long one core takes to solve a position from a tournament.
pub fn usual_seconds(empties: u32) -> f64 {
    const SECONDS_AT_20: f64 = 0.2;
    const GROWTH_PER_SQUARE: f64 = 2.2;
    SECONDS_AT_20 * GROWTH_PER_SQUARE.powi(empties as i32 - 20)
}

pub struct Solver<'a> {
    weights: Weights<'a>,
    small: BoundsTable,
    large: BoundsTable,
}

impl Default for Solver<'static> {
    fn default() -> Solver<'static> {
        Solver::new(Weights::FITTED)
    }
}

/// A move of the position that is being solved. The least is tried first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RootMove {
    /// The estimate for the other side after the move, in parts of a disc.
    their_estimate: i32,
    square: u32,
}

/// The question that one search answers: is our margin above `alpha`?
#[derive(Clone, Copy)]
struct Question {
    discs: Discs,
    empties: u32,
    alpha: i32,
}

impl<'a> Solver<'a> {
    pub fn new(weights: Weights<'a>) -> Solver<'a> {
        Solver {
            weights,
            small: BoundsTable::new(SMALL_TABLE_BYTES),
            large: BoundsTable::new(LARGE_TABLE_BYTES),
        }
    }

    /// Returns our final margin when both sides play perfectly, with empty squares going to the winner.
    ///
    /// The answer does not depend on what was solved before: of equal moves it has the first in a fixed order.
    pub fn solve(&mut self, discs: Discs) -> Solution<u32> {
        self.small.grow_older();
        self.large.grow_older();
        with_kernel!(kernel => self.solve_by(kernel, discs))
    }

    pub fn solve_by(&mut self, kernel: impl Kernel, discs: Discs) -> Solution<u32> {
        let moves = self.root_moves(kernel, discs);
        let Some(favourite) = moves.first() else {
            return Solution { margin: self.margin_without_move(kernel, discs), best: None };
        };
        let mut lower = -WIPE_OUT;
        let mut upper = WIPE_OUT;
        let mut best = favourite.square;
        let mut guess = nearest_even_margin(-favourite.their_estimate);
        while lower < upper {
            // Margins are even, so the least that would raise the lower bound is two more than it.
            let goal = guess.clamp(lower + 2, upper);
            let found = self.reach_goal(kernel, discs, &moves, goal);
            if let Some(square) = found.best {
                best = square;
                lower = found.margin;
            } else {
                upper = found.margin;
            }
            guess = found.margin;
        }
        Solution { margin: lower, best: Some(best) }
    }

    fn margin_without_move(&mut self, kernel: impl Kernel, discs: Discs) -> i32 {
        if kernel.can_they_move(discs) {
            -self.solve_by(kernel, discs.passed()).margin
        } else {
            discs.final_margin()
        }
    }

    /// Lists our moves from the best to the worst, by a search that goes deeper as more squares are empty.
    fn root_moves(&self, kernel: impl Kernel, discs: Discs) -> Vec<RootMove> {
        let midgame = Midgame { kernel, weights: self.weights };
        let depth = (discs.empties().saturating_sub(10) / 2).min(8);
        let mut moves = Vec::new();
        for square in each(kernel.moves(discs)) {
            let their_estimate = midgame.value(kernel.play(discs, square), depth, -BEYOND, BEYOND);
            moves.push(RootMove { their_estimate, square });
        }
        moves.sort_unstable();
        moves
    }

    /// Returns the first move that gets a margin of at least `goal`, with a lower bound on that margin.
    /// If there is no such move, it returns an upper bound.
    fn reach_goal(
        &mut self,
        kernel: impl Kernel,
        discs: Discs,
        moves: &[RootMove],
        goal: i32,
    ) -> Solution<u32> {
        let mut upper = NO_MARGIN;
        for &RootMove { square, .. } in moves {
            let margin = -self.search(kernel, kernel.play(discs, square), -goal);
            if margin >= goal {
                return Solution { margin, best: Some(square) };
            }
            upper = upper.max(margin);
        }
        Solution { margin: upper, best: None }
    }

    /// Returns a lower bound on our margin if that is above `alpha`, and otherwise an upper bound.
    #[inline(always)]
    fn search(&mut self, kernel: impl Kernel, discs: Discs, alpha: i32) -> i32 {
        let empties = discs.empties();
        if empties < SORT_FROM {
            return last_moves::search(kernel, discs, alpha);
        }
        kernel.run(
            #[inline(always)]
            move || self.search_inline(kernel, Question { discs, empties, alpha }),
        )
    }

    /// Returns such a bound on our margin after one of our moves.
    #[inline(always)]
    fn search_move(&mut self, kernel: impl Kernel, question: Question, square: u32) -> i32 {
        -self.search(kernel, kernel.play(question.discs, square), their_alpha(question.alpha))
    }

    /// Answers a question by the cheapest means that will do.
    #[inline(always)]
    fn search_inline(&mut self, kernel: impl Kernel, question: Question) -> i32 {
        let Question { discs, empties, alpha } = question;
        if let Some(bound) = stability_cut(discs, empties, alpha) {
            return bound;
        }
        let moves = kernel.moves(discs);
        if moves == 0 {
            if !kernel.can_they_move(discs) {
                return discs.final_margin();
            }
            return -self.search(kernel, discs.passed(), their_alpha(alpha));
        }
        let is_forced = moves & (moves - 1) == 0;
        if is_forced {
            return self.search_move(kernel, question, moves.trailing_zeros());
        }

        let known = if empties >= STORE_FROM { self.table(empties).get(discs) } else { Bounds::UNKNOWN };
        if i32::from(known.lower) > alpha {
            return known.lower.into();
        }
        if i32::from(known.upper) <= alpha {
            return known.upper.into();
        }
        self.search_moves(kernel, question, moves, known)
    }

    /// Tries the moves until one is above `alpha`, and keeps the result. The move that was best before goes first.
    #[inline(always)]
    fn search_moves(
        &mut self,
        kernel: impl Kernel,
        question: Question,
        mut moves: Squares,
        known: Bounds,
    ) -> i32 {
        let Question { discs, empties, alpha } = question;
        let mut best = NO_MARGIN;
        let mut best_square = known.best;
        if known.best != NO_SQUARE {
            best = self.search_move(kernel, question, known.best.into());
            moves ^= 1 << known.best;
        }

        if best <= alpha {
            let mut buffer = [PackedMove::default(); MOST_RANKED];
            let mut order = self.rank_moves(kernel, question, moves, &mut buffer);
            if empties >= LOOK_AHEAD_FROM
                && let Some(bound) = self.look_ahead(kernel, question, order.ranked)
            {
                return bound;
            }
            while best <= alpha
                && let Some(square) = order.pop()
            {
                let margin = self.search_move(kernel, question, square);
                if margin > best {
                    best = margin;
                    best_square = square as u8;
                }
            }
        }

        if empties >= STORE_FROM {
            let bounds = if best > alpha {
                Bounds { lower: best as i8, best: best_square, ..known }
            } else {
                Bounds { upper: best as i8, ..known }
            };
            self.table(empties).put(discs, bounds);
        }
        best
    }

    /// Returns a lower bound above `alpha`, if the table shows that one of the moves is good enough.
    #[inline(always)]
    fn look_ahead(&self, kernel: impl Kernel, question: Question, moves: &[PackedMove]) -> Option<i32> {
        for packed in moves {
            let next = kernel.play(question.discs, packed.square());
            let bound = -i32::from(self.large.get(next).upper);
            if bound > question.alpha {
                return Some(bound);
            }
        }
        None
    }

    #[inline(always)]
    fn table(&mut self, empties: u32) -> &mut BoundsTable {
        if empties < LARGE_TABLE_FROM { &mut self.small } else { &mut self.large }
    }

    /// Ranks the moves in `buffer`. Meanwhile the processor fetches their entries from the large table.
    #[inline(always)]
    fn rank_moves<'buffer>(
        &self,
        kernel: impl Kernel,
        question: Question,
        moves: Squares,
        buffer: &'buffer mut [PackedMove; MOST_RANKED],
    ) -> MoveOrder<'buffer> {
        let odd = odd_quarters(question.discs.empty_squares());
        let mut len = 0;
        let mut unranked = 0;
        for square in each(moves) {
            if len == MOST_RANKED {
                unranked |= 1 << square;
                continue;
            }
            let next = kernel.play(question.discs, square);
            if question.empties > LARGE_TABLE_FROM {
                kernel.prefetch(self.large.bucket(next));
            }
            // Few replies make a small tree. A reply in a corner counts twice.
            let replies = kernel.moves(next);
            let mobility = count(replies) + count(replies & CORNERS);
            let rank = if question.empties >= PATTERNS_FROM {
                self.rank_by_patterns(kernel, question, next, mobility)
            } else {
                rank_by_shape(next, mobility, 1 << square, odd)
            };
            buffer[len] = PackedMove::new(rank, square);
            len += 1;
        }
        MoveOrder { ranked: &mut buffer[..len], unranked }
    }

    /// Ranks the move that gives `next` by a shallow search, in which each of their replies is worth three discs.
    #[inline(always)]
    fn rank_by_patterns(&self, kernel: impl Kernel, question: Question, next: Discs, mobility: i32) -> i32 {
        let midgame = Midgame { kernel, weights: self.weights };
        let depth = (question.empties.saturating_sub(14) / 3).min(6);
        // Moves that fall eight discs short of `alpha` need not be told apart.
        let hopeless = (8 - question.alpha) * DISC;
        3 * DISC * mobility + midgame.value(next, depth, -BEYOND, hopeless)
    }
}

/// Ranks the move to `placed`, which gives `next`, by rules of thumb. A lower rank is better.
#[inline(always)]
fn rank_by_shape(next: Discs, mobility: i32, placed: Squares, odd_quarters: Squares) -> i32 {
    // The other side may later play on the empty squares beside our discs.
    let frontier = count(around(next.theirs) & next.empty_squares());
    let drawbacks = 16 * mobility + 2 * frontier + 12 * count(placed & X_SQUARES);
    let merits = 12 * count(placed & odd_quarters) + 20 * count(placed & CORNERS);
    drawbacks - merits
}

/// Rounds a value in parts of a disc to an even number of discs.
fn nearest_even_margin(value: i32) -> i32 {
    2 * (value + DISC).div_euclid(2 * DISC)
}
