//! Othello's search: an exact solver for the endgame, and selective searches over patterns before it.
//!
//! The functions that run for each position are `#[inline(always)]`, so that they are compiled with the instructions
//! of the kernel that they run under. Recursion always goes through `Kernel::run`, which is where the inlining ends.

mod appraise;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod comparison;
mod computer;
mod discs;
mod dispatch;
mod doubt;
mod endgame;
mod ending;
mod estimate;
pub mod fitting;
mod judge;
mod kept;
mod kernel;
mod midgame;
mod moment;
mod move_order;
mod patterns;
mod plan;
mod positions;
mod searcher;
mod shallow;
mod squares;
#[cfg(test)]
mod tests;
mod weights;

pub use appraise::appraise;
pub use endgame::MOST_EMPTIES;
pub use plan::{DEEP_EMPTIES, seconds_to_solve};
pub(super) use searcher::Searcher;
