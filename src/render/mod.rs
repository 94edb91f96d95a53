//! Records made visible: as text, as a picture and as a page.

pub mod page;
pub mod palette;
mod pieces;
mod story;
pub mod svg;
pub mod text;

pub use story::{Heading, Scene, Story, Tale, story_of};
