//! Which records a command works on.

mod condition;
mod goals;
mod names;
mod selection;

pub use condition::Condition;
pub use goals::Goals;
pub use names::{contains_name, fold_name};
pub use selection::{PlayTest, Selection, Sense, TagTest};
