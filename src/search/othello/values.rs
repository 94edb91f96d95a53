//! The solver and the estimates, asked about positions of the rules. Values are for the side whose turn it is.

use super::board::{Board, each};
use super::kernel::with_kernel;
use super::midgame::{BEYOND, Midgame};
use super::patterns::{DISC, Weights};
use super::solver::Solver;
use crate::games::Rng;
use crate::games::othello::{Position, Square};

/// The most empty squares that may be asked for. Each one more takes over twice as long.
pub const MOST_EMPTIES: u32 = 36;

fn board(position: &Position) -> Board {
    Board { ours: position.discs(position.turn()), theirs: position.discs(position.turn().other()) }
}

fn square(index: u32) -> Square {
    Square::from_index(index as u8)
}

pub fn empties(position: &Position) -> u32 {
    position.occupied().count_zeros()
}

/// Roughly how long one core takes to solve a position from a tournament.
pub fn usual_seconds(empties: u32) -> f64 {
    0.2 * 2.2f64.powi(empties as i32 - 20)
}

/// The final margin under perfect play, and a move that gets it unless the side has none.
pub fn solve(solver: &mut Solver, position: &Position) -> (i32, Option<Square>) {
    let solution = solver.solve(board(position));
    (solution.margin, solution.best.map(square))
}

/// As [`solve`], by looking `depth` moves ahead.
pub fn estimate(position: &Position, depth: u32) -> (i32, Option<Square>) {
    let (value, best) = with_kernel!(kernel => Midgame { kernel, weights: Weights::FITTED }.best(board(position), depth, -BEYOND, BEYOND));
    ((value + value.signum() * DISC / 2) / DISC, best.map(square))
}

/// The move that looks best at `depth`, once each has been given up to `spread` discs at random.
pub fn choose(position: &Position, depth: u32, spread: i32, rng: &mut impl Rng) -> Option<Square> {
    let (board, mut best) = (board(position), (-2 * BEYOND, None));
    for index in each(position.legal_squares()) {
        let bonus = rng.below((spread * DISC) as usize + 1) as i32;
        let beta = (bonus - best.0).clamp(1 - BEYOND, BEYOND);
        let value = bonus
            - with_kernel!(kernel => Midgame { kernel, weights: Weights::FITTED }.value(board.after(kernel, index), depth - 1, -BEYOND, beta));
        if value > best.0 {
            best = (value, Some(square(index)));
        }
    }
    best.1
}
