//! Which records a command works on.

mod condition;
#[cfg(feature = "cli")]
mod content;
mod placement;
mod selection;
mod targets;

pub use condition::Condition;
#[cfg(feature = "cli")]
pub use content::{ContentTest, Feature};
pub use placement::{Material, Placement};
pub use selection::{PlayTest, Selection, Sense, TagTest, endings_named};
pub use targets::Targets;
