//! Plain alpha-beta over the estimates of the patterns, for a few moves ahead. Its values are in parts of a [`DISC`].
//!
//! It keeps nothing and skips nothing, so a value inside the window does not depend on the order of the moves.

use super::kernel::Kernel;
use super::move_order::{MOST_RANKED, MoveOrder, PackedMove};
use super::patterns::Board;
use super::squares::{CORNERS, X_SQUARES, count};
use super::weights::{DISC, Weights};
use crate::games::othello::Squares;

/// More than any value.
pub const BEYOND: i32 = 65 * DISC;

/// The values between which a search must be exact. Outside them a bound will do.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const ALL: Window = Window { alpha: -BEYOND, beta: BEYOND };

    /// Returns the window that asks only whether the value is above `alpha`.
    #[inline(always)]
    pub fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    /// Says whether a value lies inside the window, and so is no mere bound.
    pub fn has(self, value: i32) -> bool {
        self.alpha < value && value < self.beta
    }

    /// Returns the same window as the other side sees it.
    #[inline(always)]
    pub fn theirs(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

#[derive(Clone, Copy)]
pub struct Shallow<'a, K> {
    pub kernel: K,
    pub weights: Weights<'a>,
}

impl<K: Kernel> Shallow<'_, K> {
    /// Plays a legal move, and returns the board as the other side then sees it.
    #[inline(always)]
    pub fn play(self, board: &Board, square: u32) -> Board {
        board.flipped(square, self.kernel.flips(board.discs, square))
    }

    /// Returns our value by the patterns alone, unless the game is over.
    #[inline(always)]
    pub fn estimate(self, board: &Board) -> i32 {
        let moves = self.kernel.moves(board.discs);
        if moves == 0 && !self.kernel.can_they_move(board.discs) {
            return board.discs.final_margin() * DISC;
        }
        self.weights.estimate(self.kernel, board, moves)
    }

    /// Returns our value after `depth` moves, or a bound on it if it lies outside the window.
    #[inline(always)]
    pub fn value(self, board: &Board, depth: u32, window: Window) -> i32 {
        self.kernel.run(
            #[inline(always)]
            move || self.value_inline(board, depth, window),
        )
    }

    #[inline(always)]
    fn value_inline(self, board: &Board, depth: u32, mut window: Window) -> i32 {
        if depth == 0 {
            return self.estimate(board);
        }
        let moves = self.kernel.moves(board.discs);
        if moves == 0 {
            if !self.kernel.can_they_move(board.discs) {
                return board.discs.final_margin() * DISC;
            }
            return -self.value(&board.passed(), depth, window.theirs());
        }
        if depth == 1 {
            return self.best_estimate(board, moves, window.beta, &mut 0);
        }

        let mut buffer = [PackedMove::default(); MOST_RANKED];
        let mut order = MoveOrder::new(
            moves,
            &mut buffer,
            #[inline(always)]
            |square| self.rank(board, square, depth),
        );
        let mut best = -BEYOND;
        let mut refutation = 0;
        while best < window.beta
            && let Some(square) = order.pop()
        {
            let next = self.play(board, square);
            let replies = self.kernel.moves(next.discs);
            let their_value = if depth == 2 && replies != 0 {
                self.best_estimate(&next, replies, -window.alpha, &mut refutation)
            } else {
                self.value(&next, depth - 1, window.theirs())
            };
            best = best.max(-their_value);
            window.alpha = window.alpha.max(best);
        }
        best
    }

    /// Returns the best estimate after one of our moves, or the first that is `beta` or more.
    ///
    /// `favourite` is the square that was best in a like position, or no square. It is tried first, and then updated.
    #[inline(always)]
    fn best_estimate(self, board: &Board, mut moves: Squares, beta: i32, favourite: &mut Squares) -> i32 {
        let mut best = -BEYOND;
        let early = *favourite | CORNERS;
        while moves != 0 && best < beta {
            let group = if moves & early != 0 { moves & early } else { moves };
            let square = group.trailing_zeros();
            moves ^= 1 << square;
            let value = -self.estimate(&self.play(board, square));
            *favourite = if value > best { 1 << square } else { *favourite };
            best = best.max(value);
        }
        best
    }

    /// Ranks a move. A lower rank is better, and a deeper search is worth a costlier guess.
    #[inline(always)]
    fn rank(self, board: &Board, square: u32, depth: u32) -> i32 {
        let replies = count(self.kernel.moves(self.kernel.play(board.discs, square)));
        if depth == 2 {
            let placed = 1 << square;
            return replies + 3 * count(placed & X_SQUARES) - 3 * count(placed & CORNERS);
        }
        self.estimate(&self.play(board, square)) + DISC / 2 * replies
    }
}
