//! Records made visible: as text, as a picture and as a page.

pub mod page;
pub mod palette;
mod pieces;
pub mod svg;
pub mod text;
mod tree;

pub use tree::{BoardView, GameTree, Heading, TypedTree, tree_of};
