//! A piece of the input that a worker can read on its own.

use std::ops::ControlFlow;

use super::input_file::InputFile;
use super::read_buffer::ReadBuffer;
use super::source::Overrides;
use super::stream::{Stream, StreamItem};

/// The bytes of a large file that go into one chunk, unless a job asks for fewer.
/// A chunk of this size fits the cache, together with all that is written from it.
pub const CHUNK_BYTES: usize = 96 << 10;

/// An event is about as much work as this many bytes of records.
const EVENT_WEIGHT: usize = 256;
/// Detecting a file is about as much work as this many bytes of records.
const DETECTION_WEIGHT: usize = 1024;

pub enum Unit {
    Item(StreamItem),
    /// A whole small file, which is detected and framed on the worker.
    SmallFile {
        file: Box<InputFile>,
        bytes: Vec<u8>,
        overrides: Overrides,
    },
}

impl Unit {
    /// Estimates how much work the unit is, in bytes.
    pub fn weight(&self) -> usize {
        match self {
            Unit::Item(StreamItem::Chunk(chunk)) => chunk.weight(),
            Unit::Item(StreamItem::Event(_)) => EVENT_WEIGHT,
            Unit::SmallFile { bytes, .. } => bytes.len() + DETECTION_WEIGHT,
        }
    }

    /// Returns an upper bound on the number of records in the unit.
    pub fn most_records(&self) -> u64 {
        match self {
            Unit::Item(StreamItem::Chunk(chunk)) => chunk.frames.len() as u64,
            Unit::Item(StreamItem::Event(_)) => 0,
            Unit::SmallFile { bytes, .. } => bytes.len() as u64,
        }
    }

    /// Calls `visit` on each chunk and event, until it breaks.
    pub(super) fn for_each_item(
        &self,
        visit: &mut dyn FnMut(&StreamItem) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        match self {
            Unit::Item(item) => visit(item),
            Unit::SmallFile { file, bytes, overrides } => {
                let buffer = ReadBuffer::whole(bytes.clone());
                for item in Stream::open(file, buffer, *overrides, CHUNK_BYTES) {
                    visit(&item)?;
                }
                ControlFlow::Continue(())
            }
        }
    }
}
