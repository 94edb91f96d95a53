//! Records made visible: as text, as a picture and as a page.

pub mod branches;
pub mod finder;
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
mod shown;
pub mod stats;
pub mod svg;
mod svg_board;
pub mod text;

mod heading;

pub use heading::{Heading, Participant};
pub use shown::{BoardView, Node, ShownRecord};
