//! Othello's search: an exact solver for the endgame, and estimates by patterns before it.

mod board;
mod kernel;
mod last_moves;
mod midgame;
mod patterns;
mod solver;
mod table;
#[cfg(test)]
mod tests;
mod values;

pub use solver::Solver;
pub use values::{MOST_EMPTIES, choose, empties, estimate, solve, usual_seconds};
