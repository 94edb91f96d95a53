//! Output files and streams.

pub mod cleanup;
mod copies;
mod destination;
mod directory;
mod error;
mod extension;
mod guard;
mod record_writer;
mod records;
mod staged;
mod table_file;

pub use cleanup::{CleanupGuard, on_interrupt};
pub use copies::{Copies, Mixing};
pub use destination::{Destination, Uncommitted};
pub use directory::{Directory, Existing, Split};
pub use error::OutputError;
pub use extension::{format_of, stem_and_extension};
pub use guard::PathGuard;
pub use record_writer::{RecordWriter, Written};
pub use records::{Lossy, RecordFile};

mod naming;
mod spool;
pub use naming::Naming;
pub use spool::{Outgoing, Spool};
pub use table_file::TableFile;
