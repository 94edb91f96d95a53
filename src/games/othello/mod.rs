//! Othello. A move is a square: passes are forced, so they are inferred and never stored.

mod flips;
mod kernel;
mod notate;
mod notation;
mod openings;
mod position;
mod present;
mod reason;
mod rules;
mod score;
mod shortcuts;
mod square;
#[cfg(test)]
mod tests;

pub use flips::{flips, legal_squares};
pub use notation::position_len;
pub use position::Position;
pub use rules::Othello;
pub use score::empties_to_winner;
pub use square::{Square, Squares};
