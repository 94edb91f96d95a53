//! Records made visible: as text, as a picture and as a page.

pub mod branches;
pub mod graph;
#[cfg(feature = "pictures")]
mod lettering;
pub mod page;
pub mod palette;
mod pieces;
#[cfg(feature = "pictures")]
pub mod raster;
pub mod review;
pub mod series;
pub mod svg;
mod svg_board;
pub mod table;
pub mod text;
mod tree;

mod heading;
mod typed_tree;

pub use heading::{Heading, Participant};
pub use tree::{BoardView, GameTree, Node};
pub use typed_tree::{TypedTree, tree_of};
