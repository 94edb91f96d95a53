//! 2048. A move is a slide together with the tile that follows it.

mod notate;
mod notation;
pub mod packed;
mod position;
mod present;
mod random;
mod reason;
mod rules;
mod slide;
#[cfg(test)]
mod tests;
mod turn;

pub use position::Position;
pub use present::HIGHEST_TILE;
pub use random::spawn;
pub use rules::G2048;
pub use turn::{Direction, Exponent, NewTile, Square, Turn};
