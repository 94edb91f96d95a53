//! The full-screen viewer. What keys do is kept apart from what is drawn.

mod board;
mod browse;
mod chart;
mod game_screen;
mod index;
mod list;
mod list_screen;
mod navigator;
mod page;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod tree_walk;

pub use browse::browse;
pub use game_screen::{Notice, ScreenState, draw_game};
pub use terminal::{Input, Terminal, has_screen};
pub use tree_walk::walk_tree;
