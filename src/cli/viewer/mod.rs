//! The full-screen viewer. What keys do is kept apart from what is drawn.

mod board;
mod browse;
mod catalogue;
mod chart;
mod game_screen;
mod list;
mod list_screen;
mod page;
mod stepper;
mod terminal;
#[cfg(test)]
mod tests;

pub use browse::browse;
pub use game_screen::{Notice, View, draw_game};
pub use terminal::{Input, Terminal, has_screen};
