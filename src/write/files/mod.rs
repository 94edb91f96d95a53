//! Output files and streams.

pub mod cleanup;
mod copies;
mod destination;
mod directory;
mod guard;
mod records;
mod staged;

pub use cleanup::{CleanupGuard, on_interrupt};
pub use copies::{Copies, Mixing};
pub use destination::{Destination, Uncommitted, stem_and_extension};
pub use directory::{Directory, Existing, Split};
pub use guard::InputPaths;
pub use records::{Lossy, RecordFile};
