//! The full-screen viewer. What keys do is kept apart from what is drawn.

mod analysis;
mod board;
mod browse;
mod chart;
mod game_screen;
mod index;
mod list;
mod list_screen;
mod move_list;
mod navigator;
mod page;
mod player_bar;
mod remarks;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod tree_walk;

pub use browse::browse;
pub use game_screen::draw_game;
pub use screen::{Footer, Notice, Screen, Target};
pub use terminal::{Input, Terminal, has_screen};
pub use tree_walk::walk_tree;
