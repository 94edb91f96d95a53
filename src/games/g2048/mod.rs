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

pub use present::HIGHEST_TILE;
pub use rules::G2048;
