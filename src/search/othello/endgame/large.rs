//! The search of a large endgame. It may be selective, it may be stopped, and it shares its table with other threads.

use super::bounds::{BestSoFar, their_alpha};
use super::context::{Context, Means, OwnTables, Stopped};
use super::stability::stability_cut;
use super::{ranking, small};
use crate::games::othello::Squares;
use crate::search::othello::discs::{Discs, WIPE_OUT};
use crate::search::othello::doubt::{Doubt, Leaning};
use crate::search::othello::kernel::Kernel;
use crate::search::othello::move_order::{MOST_RANKED, MoveOrder, NO_SQUARE, PackedMove};
use crate::search::othello::patterns::Board;
use crate::search::othello::squares::each;
use crate::search::othello::weights::DISC;
use crate::search::stop_signal::Split;

/// Moves are ranked by the patterns alone up to this many empty squares, and by a move deeper for each two more.
const MOST_UNSEARCHED_EMPTIES: u32 = 14;

/// One thread of a search.
pub struct LargeSearch<'a, K> {
    pub context: Context<'a, K>,
    pub own: &'a mut OwnTables,
}

impl<K: Kernel> LargeSearch<'_, K> {
    #[inline(always)]
    pub fn search(&mut self, discs: Discs, alpha: i32) -> Result<i32, Stopped> {
        let kernel = self.context.shallow.kernel;
        if discs.empties() <= small::MOST_EMPTIES {
            return Ok(self.own.small.search(kernel, discs, alpha));
        }
        kernel.run(
            #[inline(always)]
            move || self.search_inline(discs, alpha),
        )
    }

    /// Returns a bound on our margin after one of our moves.
    #[inline(always)]
    pub fn search_move(&mut self, discs: Discs, square: u32, alpha: i32) -> Result<i32, Stopped> {
        let next = self.context.shallow.kernel.play(discs, square);
        Ok(-self.search(next, their_alpha(alpha))?)
    }

    /// Answers the question by the cheapest means that will do.
    #[inline(always)]
    fn search_inline(&mut self, discs: Discs, alpha: i32) -> Result<i32, Stopped> {
        let Context { shallow, table, confidence, means, split, .. } = self.context;
        let kernel = shallow.kernel;
        let is_spent = matches!(means, Means::UpToNode(last) if self.own.nodes() > last);
        if is_spent || split.is_some_and(Split::is_needless) {
            return Err(Stopped);
        }
        if let Some(bound) = stability_cut(discs, discs.empties(), alpha) {
            return Ok(bound);
        }
        let moves = kernel.moves(discs);
        if moves == 0 {
            if !kernel.can_they_move(discs) {
                return Ok(discs.final_margin());
            }
            return Ok(-self.search(discs.passed(), their_alpha(alpha))?);
        }
        if moves.is_power_of_two() {
            return self.search_move(discs, moves.trailing_zeros(), alpha);
        }

        let known = table.get(discs, confidence);
        if let Some(bound) = known.answer(alpha) {
            return Ok(bound);
        }
        let best = match self.likely_bound(discs, alpha) {
            Some(margin) => BestSoFar { margin, square: known.best.into() },
            None => self.search_moves(discs, moves, known.best, alpha)?,
        };
        table.put(discs, known.with(best, alpha), confidence);
        Ok(best.margin)
    }

    /// Returns a bound without proof, if the search is selective and a shallow one is far enough from `alpha`.
    #[inline(always)]
    fn likely_bound(&mut self, discs: Discs, alpha: i32) -> Option<i32> {
        // Margins are even, so the question is on which side of an odd number ours lies.
        let odd = alpha | 1;
        let doubt = Doubt::of_endgame(discs.empties(), self.context.confidence, odd * DISC)?;
        let bound = match self.own.midgame(self.context.shallow).clear_leaning(&Board::new(discs), doubt)? {
            Leaning::Below => odd - 1,
            Leaning::Above => odd + 1,
        };
        Some(bound.clamp(-WIPE_OUT, WIPE_OUT))
    }

    /// Tries the moves until one is above `alpha`. The `favourite` goes first, if there is one.
    #[inline(always)]
    fn search_moves(
        &mut self,
        discs: Discs,
        mut moves: Squares,
        favourite: u8,
        alpha: i32,
    ) -> Result<BestSoFar, Stopped> {
        let mut best = BestSoFar::NONE;
        if favourite != NO_SQUARE {
            best.consider(favourite.into(), self.search_move(discs, favourite.into(), alpha)?);
            if best.margin > alpha {
                return Ok(best);
            }
            moves ^= 1 << favourite;
        }
        if let Some(good_enough) = self.move_known_to_do(discs, moves, alpha) {
            return Ok(good_enough);
        }

        let mut buffer = [PackedMove::default(); MOST_RANKED];
        let mut order = self.rank_moves(discs, moves, alpha, &mut buffer);
        while best.margin <= alpha {
            // Once one move has failed the others most likely will, so all must be searched and none is wasted.
            let has_one_failed = best.square != u32::from(NO_SQUARE);
            if has_one_failed && let Some(core) = self.core_to_share(discs, &order) {
                return self.search_together(core, discs, order, best, alpha);
            }
            let Some(square) = order.pop() else { break };
            best.consider(square, self.search_move(discs, square, alpha)?);
        }
        Ok(best)
    }

    /// Returns a move that the table shows to be above `alpha`, if there is one.
    #[inline(always)]
    fn move_known_to_do(&self, discs: Discs, moves: Squares, alpha: i32) -> Option<BestSoFar> {
        let Context { shallow, table, confidence, .. } = self.context;
        let kernel = shallow.kernel;
        if discs.empties() - 1 <= small::MOST_EMPTIES {
            return None;
        }
        for square in each(moves) {
            kernel.prefetch(table.bucket(kernel.play(discs, square)));
        }
        for square in each(moves) {
            let margin = -i32::from(table.get(kernel.play(discs, square), confidence).upper);
            if margin > alpha {
                return Some(BestSoFar { margin, square });
            }
        }
        None
    }

    #[inline(always)]
    fn rank_moves<'buffer>(
        &mut self,
        discs: Discs,
        moves: Squares,
        alpha: i32,
        buffer: &'buffer mut [PackedMove; MOST_RANKED],
    ) -> MoveOrder<'buffer> {
        let mut midgame = self.own.midgame(self.context.shallow);
        let board = Board::new(discs);
        let depth = discs.empties().saturating_sub(MOST_UNSEARCHED_EMPTIES).div_ceil(2);
        MoveOrder::new(
            moves,
            buffer,
            #[inline(always)]
            |square| ranking::by_search(&mut midgame, &board, square, alpha, depth),
        )
    }
}
