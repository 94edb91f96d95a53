//! Chess and Chess960, on a lean board that resolves a written move without listing the others.

mod attacks;
mod castling;
mod common_san;
mod draws;
mod endings;
mod fen;
mod languages;
mod legal;
mod marks;
mod moves;
mod notate;
mod openings;
mod playable;
mod position;
mod present;
mod read;
mod reason;
mod resolve;
mod respelling;
mod result;
mod rules;
mod shortcuts;
mod square;
#[cfg(test)]
mod tests;
mod uci;
pub mod variants;
mod write;
mod written;

pub use rules::Chess;
