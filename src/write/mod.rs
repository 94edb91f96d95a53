//! From replayed records to output. A file appears whole, at the end of a run, or not at all.

pub mod cleanup;
mod copies;
mod destination;
mod directory;
mod encoded;
mod guard;
mod loss_counts;
mod records;
mod spelling;
mod staged;
mod target;

pub use cleanup::{CleanupGuard, on_interrupt};
pub use copies::{Copies, Mixing};
pub use destination::{Destination, Uncommitted, stem_and_extension};
pub use directory::{Directory, Existing, Split};
pub use encoded::{Encoded, Segment};
pub use guard::InputPaths;
pub use loss_counts::LossCounts;
pub use records::{Lossy, Records};
pub use target::{EncodeState, Target};
