//! The full-screen viewer. The effects of keys are kept apart from the drawing.

mod analysis;
mod board;
mod board_marks;
mod board_overlay;
mod board_pane;
mod book_pane;
mod browse;
mod catalogue;
mod chart;
mod chart_columns;
mod footer;
mod game_screen;
mod heading_pane;
mod hotspots;
mod index;
mod judged_moves;
mod list;
mod list_screen;
mod listed_record;
mod move_list;
mod navigator;
mod open_record;
#[cfg(test)]
mod pane_tests;
mod panel;
mod player_bar;
mod reaching_records;
mod remarks;
mod saver;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod tree_screen;
mod tree_walk;
mod values_pane;

pub use browse::browse;
pub use footer::{Footer, KeyHint};
pub use game_screen::draw_game;
pub use hotspots::{Hotspot, Hotspots};
pub use screen::{Notice, Screen};
pub use terminal::{Terminal, UserInput, has_screen};
pub use tree_walk::walk_tree;
