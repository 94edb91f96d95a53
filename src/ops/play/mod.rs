//! A game in progress, apart from any user interface.

mod live_game;
mod referee;
pub mod saving;
mod typed;

pub use live_game::{LiveGame, Player, Seats, Turn};
