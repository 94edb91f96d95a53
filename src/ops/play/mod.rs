//! Making moves in a record, alone or against the computer, apart from any user interface.

mod live_game;
mod referee;
mod seats;
mod typed;
mod typed_move;

pub use live_game::{LiveGame, NoOpponent, Turn};
pub use seats::Seats;
pub use typed::{Command, Decision};

pub use super::study::Player;
