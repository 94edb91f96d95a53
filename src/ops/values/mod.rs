//! The value of each move in one position, by a search that goes deeper for as long as it is left to.

mod found;
mod search;
#[cfg(test)]
mod tests;
mod wording;
mod workers;

pub use found::{MoveValue, MoveValues, ValuesSoFar};
pub use search::ValueSearch;
