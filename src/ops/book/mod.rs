//! A collection of records as an opening book: where a game left it, and which moves it plays there.

mod departure;
mod findings;
mod index;
mod lookup;
mod reading;
mod sieve;
#[cfg(test)]
mod tests;

pub use departure::{Departure, DepartureCounts, LeavingMove};
pub use findings::BookFindings;
pub use lookup::{Book, BookEntry};
pub use sieve::Sieve;
