//! Chess and Chess960, on a lean board that resolves a written move without listing the others.

mod attacks;
mod castling;
mod draws;
mod fen;
mod languages;
mod legal;
mod moves;
mod notate;
mod openings;
mod playable;
mod position;
mod present;
mod read;
mod reason;
mod resolve;
mod result;
mod rules;
mod shortcuts;
mod square;
#[cfg(test)]
mod tests;
mod uci;
pub mod variants;
mod write;

pub use rules::Chess;
