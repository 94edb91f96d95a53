//! 2048. A move is a slide together with the tile that follows it.

mod notate;
mod notation;
mod position;
mod present;
mod reason;
mod rules;
mod slide;
#[cfg(test)]
mod tests;
mod turn;

#[cfg(feature = "cli")]
pub use position::Position;
pub use present::HIGHEST_TILE;
pub use rules::G2048;
#[cfg(feature = "cli")]
pub use {
    rules::spawn,
    turn::{Direction, Exponent, NewTile, Square, Turn},
};
