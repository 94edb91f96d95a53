//! Chess and Chess960, on a lean board that resolves a written move without listing the others.

mod attacks;
mod castling;
mod draws;
mod fen;
mod legal;
mod moves;
mod position;
mod reason;
mod resolve;
mod rules;
mod spell;
mod square;
#[cfg(test)]
mod tests;
mod written;

pub use rules::Chess;
