//! Which records a command works on.

mod condition;
#[cfg(feature = "cli")]
mod content;
mod names;
#[cfg(feature = "cli")]
mod placement;
mod selection;
#[cfg(feature = "cli")]
mod speed;
mod targets;

pub use condition::Condition;
#[cfg(feature = "cli")]
pub use content::ContentTest;
#[cfg(feature = "cli")]
pub use content::Feature;
#[cfg(feature = "cli")]
pub use names::NameQuery;
#[cfg(feature = "cli")]
pub use names::contains_name;
#[cfg(feature = "cli")]
pub use names::fold_name;
#[cfg(feature = "cli")]
pub use placement::Material;
#[cfg(feature = "cli")]
pub use placement::Placement;
pub use selection::{PlayTest, Selection, Sense, TagTest, endings_named};
#[cfg(feature = "cli")]
pub use speed::Speed;
pub use targets::Targets;
