//! 2048. A move is a slide together with the tile that follows it.

mod notation;
mod position;
mod reason;
mod rules;
mod slide;
#[cfg(test)]
mod tests;
mod turn;

pub use rules::G2048;
