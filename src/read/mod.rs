//! From paths to replayed records: walk, decompress, decode, detect, frame, parse and replay.

mod archive;
mod container;
mod detect;
mod encoding;
mod event;
mod input_file;
mod legacy;
mod owned_record;
mod place;
mod readers;
mod record_reader;
mod replay_buffers;
mod source;
mod stream;
mod tar;
mod units;
mod walk;

pub use container::Compression;
pub use event::{Event, EventKind};
pub use input_file::Origin;
pub use owned_record::OwnedRecord;
pub use place::{Place, RecordRef, Status};
pub use readers::SharedFile;
pub use record_reader::{RecordReader, Visitor};
pub use source::{Choice, Overrides, Source};
pub use stream::Chunk;
#[cfg(any(test, fuzzing))]
pub use stream::Stream;
pub use units::{CHUNK_BYTES, Unit, Units};
pub use walk::{Input, TEMPORARY_PREFIX, total_size};
