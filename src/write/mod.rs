//! From replayed records to output. A file appears whole, at the end of a run, or not at all.

mod encoded;
pub mod files;
mod loss_counts;
mod spelling;
mod target;

pub use encoded::{Encoded, EncodedRecord, Segment};
pub use loss_counts::LossCounts;
pub use target::{EncodeState, Target};
