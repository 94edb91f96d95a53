//! Alpha-beta to a fixed depth, over the estimates of the patterns. Its values are in parts of a [`DISC`].

use super::discs::Discs;
use super::kernel::Kernel;
use super::patterns::{DISC, Weights};
use super::squares::{count, each};
use crate::games::othello::Squares;

/// More than any value.
pub const BEYOND: i32 = 65 * DISC;

/// The result of a search.
#[derive(Clone, Copy)]
pub struct Estimate {
    /// Our value, or a bound on it if it lies outside `alpha..beta`.
    pub value: i32,
    /// The move that has that value, unless we have no move.
    pub best: Option<u32>,
}

/// A move and its place in the order of search. The least is tried first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RankedMove {
    rank: i16,
    square: u8,
}

#[derive(Clone, Copy)]
pub struct Midgame<'a, K> {
    pub kernel: K,
    pub weights: Weights<'a>,
}

impl<K: Kernel> Midgame<'_, K> {
    /// Returns our value, or a bound on it if it lies outside `alpha..beta`.
    #[inline(always)]
    pub fn value(self, discs: Discs, depth: u32, alpha: i32, beta: i32) -> i32 {
        if depth > 0 {
            return self.search(discs, depth, alpha, beta).value;
        }
        self.kernel.run(
            #[inline(always)]
            || self.weights.estimate(self.kernel, discs),
        )
    }

    /// Returns the same value, with the best move. `depth` is at least 1.
    #[inline(always)]
    pub fn search(self, discs: Discs, depth: u32, alpha: i32, beta: i32) -> Estimate {
        self.kernel.run(
            #[inline(always)]
            move || self.search_inline(discs, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn search_inline(self, discs: Discs, depth: u32, mut alpha: i32, beta: i32) -> Estimate {
        let moves = self.kernel.moves(discs);
        if moves == 0 {
            let value = if self.kernel.can_they_move(discs) {
                -self.value(discs.passed(), depth, -beta, -alpha)
            } else {
                discs.final_margin() * DISC
            };
            return Estimate { value, best: None };
        }

        let mut buffer = [RankedMove { rank: 0, square: 0 }; 64];
        let mut found = Estimate { value: -BEYOND, best: None };
        for ranked in self.sort_moves(discs, moves, depth, &mut buffer) {
            let square = u32::from(ranked.square);
            let next = self.kernel.play(discs, square);
            let is_worth_probing = found.best.is_some() && depth > 2 && beta > alpha + 1;
            let bound = if is_worth_probing { self.probe(next, depth - 1, alpha, beta) } else { None };
            let value = match bound {
                Some(bound) => bound,
                None if next.empty_squares() == 0 => -next.final_margin() * DISC,
                None => -self.value(next, depth - 1, -beta, -alpha),
            };
            if value > found.value {
                found = Estimate { value, best: Some(square) };
                alpha = alpha.max(value);
            }
            if value >= beta {
                break;
            }
        }
        found
    }

    /// Asks only whether the move that gives `next` is better than `alpha`. That is quick, and a later move seldom is.
    /// Returns a bound on the move's value, if that lies outside `alpha..beta` and so is all that is needed.
    #[inline(always)]
    fn probe(self, next: Discs, depth: u32, alpha: i32, beta: i32) -> Option<i32> {
        let bound = -self.value(next, depth, -alpha - 1, -alpha);
        (bound <= alpha || bound >= beta).then_some(bound)
    }

    /// Lists the moves in `buffer`, with the most promising first. A deeper search is worth a costlier guess.
    #[inline(always)]
    fn sort_moves(
        self,
        discs: Discs,
        moves: Squares,
        depth: u32,
        buffer: &mut [RankedMove; 64],
    ) -> &[RankedMove] {
        let mut len = 0;
        for square in each(moves) {
            let next = self.kernel.play(discs, square);
            let rank = match depth {
                1 => 0,
                2 => count(self.kernel.moves(next)),
                _ => self.value(next, (depth - 3) / 2, -BEYOND, BEYOND),
            };
            buffer[len] = RankedMove { rank: rank as i16, square: square as u8 };
            len += 1;
        }
        buffer[..len].sort_unstable();
        &buffer[..len]
    }
}
