//! Which records a command works on.

mod condition;
mod content;
mod placement;
mod selection;
mod targets;

pub use condition::Condition;
pub use content::{ContentTest, Feature};
pub use placement::{Material, Placement};
pub use selection::{PlayTest, Selection, Sense, TagTest, endings_named};
pub use targets::Targets;
