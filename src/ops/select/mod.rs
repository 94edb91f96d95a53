//! Which records a command works on.

mod condition;
mod names;
mod selection;
mod targets;

pub use condition::Condition;
pub use names::{contains_name, fold_name};
pub use selection::{PlayTest, Selection, Sense, TagTest};
pub use targets::Targets;
