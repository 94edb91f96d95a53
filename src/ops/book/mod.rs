//! A collection of records as an opening book: where a game left it, and which moves it plays there.

mod departure;
mod index;
mod reading;
mod sieve;
#[cfg(test)]
mod tests;

pub use departure::{Book, Departure, Deviation};
pub use reading::{BookBuilder, BookReading};
pub use sieve::Sieve;
