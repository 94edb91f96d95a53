//! Searches that go to the end of the game. Each asks only whether our final margin is above some number, `alpha`. It
//! returns a lower bound on the margin if it is, and an upper bound if it is not.
//!
//! A larger search is worth more care, so there are three layers: `large` calls `small`, which calls `last_moves`.

mod bounds;
mod context;
mod large;
mod last_flips;
mod last_moves;
mod own_table;
mod ranking;
mod shared_table;
mod small;
mod solver;
mod split;
mod stability;
mod successors;
#[cfg(test)]
mod tests;

pub use context::{Means, Stopped};
pub use solver::{Goal, MOST_EMPTIES, Solver, nearest_even_margin};
