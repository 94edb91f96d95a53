//! Output for the user: problems, notes, progress and summaries.

mod full;
mod json;
mod progress;
mod reporter;
mod style;
mod summary;

pub use full::{full, help};
pub use progress::{Measure, Progress};
pub use reporter::{Channel, Reporter, Style};
pub use style::label;
