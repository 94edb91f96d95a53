//! Alpha-beta to a fixed depth, over the estimates of the patterns.

use super::board::{Board, each};
use super::kernel::Kernel;
use super::patterns::{DISC, Weights};

/// More than any value.
pub const BEYOND: i32 = 65 * DISC;

#[derive(Clone, Copy)]
pub struct Midgame<'a, K> {
    pub kernel: K,
    pub weights: Weights<'a>,
}

impl<K: Kernel> Midgame<'_, K> {
    /// Our value in parts of a disc, or a bound on it if it lies outside `alpha..beta`.
    #[inline(always)]
    pub fn value(self, board: Board, depth: u32, alpha: i32, beta: i32) -> i32 {
        match depth {
            0 => self.kernel.run(
                #[inline(always)]
                || self.weights.estimate(self.kernel, board),
            ),
            _ => self.best(board, depth, alpha, beta).0,
        }
    }

    /// As [`Midgame::value`], with the best move unless we must pass. `depth` is at least 1.
    #[inline(always)]
    pub fn best(self, board: Board, depth: u32, mut alpha: i32, beta: i32) -> (i32, Option<u32>) {
        self.kernel.run(
            #[inline(always)]
            move || {
                let moves = self.kernel.moves(board);
                if moves == 0 {
                    return match self.kernel.moves(board.passed()) {
                        0 => (board.final_margin() * DISC, None),
                        _ => (-self.value(board.passed(), depth, -beta, -alpha), None),
                    };
                }
                let (mut order, mut count) = ([(0, 0); 64], 0);
                for square in each(moves) {
                    let next = board.after(self.kernel, square);
                    let rank = match depth {
                        1 => 0,
                        2 => self.kernel.moves(next).count_ones() as i32,
                        _ => self.value(next, (depth - 3) / 2, -BEYOND, BEYOND),
                    };
                    order[count] = (rank as i16, square as u8);
                    count += 1;
                }
                order[..count].sort_unstable();
                let mut best = (-BEYOND, None);
                for &(_, square) in &order[..count] {
                    let next = board.after(self.kernel, square.into());
                    let is_probed = best.1.is_some() && depth > 2 && beta > alpha + 1;
                    let probe = is_probed.then(|| -self.value(next, depth - 1, -alpha - 1, -alpha));
                    let value = match probe {
                        Some(value) if value <= alpha || value >= beta => value,
                        _ if next.empty_squares() == 0 => -next.final_margin() * DISC,
                        _ => -self.value(next, depth - 1, -beta, -alpha),
                    };
                    if value > best.0 {
                        (best, alpha) = ((value, Some(square.into())), alpha.max(value));
                    }
                    if value >= beta {
                        break;
                    }
                }
                best
            },
        )
    }
}
