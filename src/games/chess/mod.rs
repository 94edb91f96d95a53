//! Chess and Chess960, on a lean board that resolves a written move without listing the others.

mod attacks;
mod castling;
mod draws;
mod fen;
mod legal;
mod moves;
mod position;
mod read;
mod reason;
mod resolve;
mod rules;
mod square;
#[cfg(test)]
mod tests;
mod write;

pub use rules::Chess;
