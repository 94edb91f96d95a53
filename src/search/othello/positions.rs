//! The solver and the estimates, asked about positions of the rules. Margins are for the side whose turn it is.

use super::discs::Discs;
use super::dispatch::with_kernel;
use super::kernel::Kernel;
use super::midgame::{BEYOND, Midgame};
use super::patterns::{DISC, Weights};
use super::solver::Solver;
use super::squares::each;
use crate::games::Rng;
use crate::games::othello::{Position, Square};
use crate::search::solution::Solution;

pub fn empties(position: &Position) -> u32 {
    position.occupied().count_zeros()
}

/// Returns the final margin under perfect play.
pub fn solve(solver: &mut Solver, position: &Position) -> Solution<Square> {
    let solution = solver.solve(discs_of(position));
    Solution { margin: solution.margin, best: solution.best.map(square_at) }
}

/// Estimates the final margin, to the nearest disc, by looking `depth` moves ahead.
pub fn estimate(position: &Position, depth: u32) -> Solution<Square> {
    let discs = discs_of(position);
    let found = with_kernel!(kernel => midgame(kernel).search(discs, depth, -BEYOND, BEYOND));
    let margin = (found.value + found.value.signum() * DISC / 2) / DISC;
    Solution { margin, best: found.best.map(square_at) }
}

/// Returns the move that looks best at `depth`, once each has been given up to `spread` discs at random.
pub fn choose(position: &Position, depth: u32, spread: i32, rng: &mut impl Rng) -> Option<Square> {
    let discs = discs_of(position);
    let mut best = None;
    let mut best_value = -2 * BEYOND;
    for square in each(position.legal_squares()) {
        let bonus = rng.below((spread * DISC) as usize + 1) as i32;
        // If the other side gets this much, the move is no better than the best so far, even with its bonus.
        let beta = (bonus - best_value).clamp(1 - BEYOND, BEYOND);
        let their_value = with_kernel!(kernel => value_after(kernel, discs, square, depth - 1, beta));
        let value = bonus - their_value;
        if value > best_value {
            best_value = value;
            best = Some(square_at(square));
        }
    }
    best
}

/// Returns the other side's value after our move, or a lower bound on it if that is `beta` or more.
fn value_after(kernel: impl Kernel, discs: Discs, square: u32, depth: u32, beta: i32) -> i32 {
    midgame(kernel).value(kernel.play(discs, square), depth, -BEYOND, beta)
}

fn midgame<K: Kernel>(kernel: K) -> Midgame<'static, K> {
    Midgame { kernel, weights: Weights::FITTED }
}

fn discs_of(position: &Position) -> Discs {
    let side = position.turn();
    Discs { ours: position.discs(side), theirs: position.discs(side.other()) }
}

fn square_at(index: u32) -> Square {
    Square::from_index(index as u8)
}
