//! Lichess's variants. Each is a file that says how its rules differ from chess.
//! `shared` makes one game of them all.

mod antichess;
mod atomic;
mod crazyhouse;
mod horde;
mod king_of_the_hill;
mod list;
mod racing_kings;
mod shared;
#[cfg(test)]
mod tests;
mod three_check;

pub use shared::ChessVariant;
