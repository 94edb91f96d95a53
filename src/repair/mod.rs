//! Finding the one slip that made a record invalid. One search serves every game.

mod edit;
mod finding;
mod patch;
mod seams;
mod search;

pub use finding::{Finding, Patch, examine};
