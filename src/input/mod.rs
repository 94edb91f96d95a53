//! From paths to chunks of whole records: walk, decompress, decode, detect, frame.

mod archive;
mod container;
mod detect;
mod entry;
mod event;
mod readers;
mod source;
mod stream;
mod transcode;
mod units;
mod walk;

pub use event::{Event, EventKind};
pub use readers::SharedFile;
pub use source::{Choice, Overrides, Source};
#[cfg(any(test, fuzzing))]
pub use stream::Stream;
pub use stream::{Chunk, Piece};
pub use units::{CHUNK_BYTES, Unit, Units};
pub use walk::{Input, TEMPORARY_PREFIX, total_size};
