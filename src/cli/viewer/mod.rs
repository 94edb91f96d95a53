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
mod clicks;
mod footer;
mod game_screen;
mod heading_pane;
mod hotspots;
mod index;
mod inputs;
mod judged_moves;
mod keys;
mod list;
mod list_screen;
mod listed_record;
mod main_line_marks;
mod move_list;
mod navigation;
mod node_values;
mod open_record;
#[cfg(test)]
mod open_record_tests;
#[cfg(test)]
mod pane_tests;
mod panel;
mod player_bar;
mod playing;
mod reaching_records;
mod record_key;
mod remarks;
mod saver;
mod screen;
#[cfg(test)]
mod script;
mod session;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod tree_screen;
mod tree_walk;
mod typed_line;
mod values_pane;
mod wrapping;

pub use browse::{browse, can_browse};
pub use playing::{play, print_unsaved};
pub use state::{Files, Viewer};
pub use terminal::has_screen;
pub use tree_walk::walk_tree;
