//! The value of each move in one position, by a search that goes deeper for up to a minute.

mod found;
mod search;
#[cfg(test)]
mod tests;
mod wording;
mod workers;

pub use found::{MoveValue, MoveValues, ValuesSoFar};
pub use search::ValueSearch;
pub use wording::short_score;
