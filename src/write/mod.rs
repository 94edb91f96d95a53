//! From replayed records to output. A file appears whole, at the end of a run, or not at all.

mod encoded;
#[cfg(feature = "cli")]
pub mod files;
mod loss_counts;
mod spelling;
mod target;

pub use encoded::Encoded;
#[cfg(feature = "cli")]
pub use encoded::Segment;
pub use loss_counts::LossCounts;
pub use target::{EncodeState, Target};
