//! The computer's play at each level.

use super::discs::Discs;
use super::estimate::Allowance;
use super::kernel::{Kernel, Portable};
use super::searcher::{Question, Searcher};
use super::shallow::{BEYOND, Window};
use super::squares::each;
use super::weights::DISC;
use crate::games::Rng;
use crate::search::horizon::Horizon;

/// The way in which the computer plays at one level.
#[derive(Clone, Copy)]
pub struct Strength {
    depth: u32,
    /// The most discs that are added to a move's value at random.
    spread: i32,
    /// The number of empty squares from which on play is perfect.
    solves_from: u32,
}

pub const STRENGTH_BY_LEVEL: [Strength; 5] = [
    Strength { depth: 1, spread: 12, solves_from: 0 },
    Strength { depth: 2, spread: 4, solves_from: 6 },
    Strength { depth: 4, spread: 1, solves_from: 12 },
    Strength { depth: 8, spread: 0, solves_from: 16 },
    Strength { depth: 14, spread: 0, solves_from: 20 },
];

/// With more empty squares than this, the game is in its opening.
const OPENING_EMPTIES: u32 = 50;
/// The least spread in the opening, which makes the games differ.
const OPENING_SPREAD: i32 = 4;

impl Searcher {
    /// Returns the computer's move, unless it has none.
    pub fn choose(&mut self, discs: Discs, strength: Strength, rng: &mut impl Rng) -> Option<u32> {
        if discs.empties() <= strength.solves_from {
            return self.solve(discs, None).best;
        }
        let is_opening = discs.empties() > OPENING_EMPTIES;
        let spread = if is_opening { strength.spread.max(OPENING_SPREAD) } else { strength.spread };
        let estimate = self.estimate(discs, Allowance::Depth(strength.depth));
        if spread == 0 {
            return estimate.found.best;
        }

        let horizon = Horizon::Depth(strength.depth - 1);
        let mut best = None;
        let mut best_value = estimate.found.value - 1;
        for square in each(Portable.moves(discs)) {
            let bonus = rng.below((spread * DISC) as usize + 1) as i32;
            let value = if estimate.found.best == Some(square) {
                estimate.found.value
            } else {
                // Below this window the move is no better than the best so far, even with its bonus.
                let window = Window { alpha: (best_value - bonus).min(BEYOND - 1), beta: BEYOND }.theirs();
                let next = Portable.play(discs, square);
                -self.answer(Question { discs: next, horizon, guess: window.beta, window }).value
            };
            if value + bonus > best_value {
                best_value = value + bonus;
                best = Some(square);
            }
        }
        best
    }
}
