//! Which records a command works on.

mod condition;
mod names;
mod selection;
mod targets;

#[cfg(feature = "cli")]
pub use condition::Condition;
#[cfg(feature = "cli")]
pub use names::contains_name;
#[cfg(feature = "cli")]
pub use names::fold_name;
pub use selection::{PlayTest, Selection, Sense, TagTest, endings_named};
pub use targets::Targets;
