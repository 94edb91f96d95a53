//! Othello's search: an exact solver for the endgame, and estimates by patterns before it.
//!
//! The functions that run for each position are `#[inline(always)]`, so that they are compiled with the instructions
//! of the kernel that they run under. Recursion always goes through `Kernel::run`, which is where the inlining ends.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod discs;
mod dispatch;
pub mod fitting;
mod judge;
mod kept;
mod kernel;
mod last_moves;
mod midgame;
mod move_order;
mod patterns;
mod positions;
mod solver;
mod squares;
mod stability;
mod table;
#[cfg(test)]
mod tests;

pub use solver::{MOST_EMPTIES, Solver, usual_seconds};
