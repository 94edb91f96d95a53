//! The value of each move in one position, by a search that goes deeper for as long as it is left to.

mod found;
mod search;

pub use found::ValuesSoFar;
pub use search::ValueSearch;
