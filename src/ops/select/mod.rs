//! The choice of the records that a command works on.

mod condition;
mod content;
mod line_query;
mod material;
mod placement;
mod play_test;
mod selection;
mod tag_test;

pub use condition::Condition;
pub use content::{ContentTest, Feature};
pub use line_query::LineQuery;
pub use material::Material;
pub use placement::Placement;
pub use play_test::{PlayTest, endings_named};
pub use selection::{Selection, Sense};
pub use tag_test::TagTest;
