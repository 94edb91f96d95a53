//! All the inputs as one sequence of units of work, with containers opened on the way.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use same_file::Handle;

use super::archive::Archive;
use super::encoding::decode_to_utf8;
use super::event::Event;
use super::input_file::InputFile;
use super::read_ahead::ReadAhead;
use super::read_buffer::{ReadBuffer, Rest};
use super::source::{Overrides, Source};
use super::stream::{Stream, StreamItem};
use super::unit::Unit;
use super::unpacking::{Unpacked, unpack};
use super::walk::{Input, OpenFile, Walk};
use crate::formats::End;

pub struct Units {
    /// The units that [`Units::first_source`] has read, and that are still to be given out.
    peeked: VecDeque<Unit>,
    walk: Walk,
    /// The archives that are open, innermost last.
    archives: Vec<Archive>,
    /// The large file that is being read.
    stream: Option<Stream>,
    overrides: Overrides,
    chunk_bytes: usize,
    bytes_read: Arc<AtomicU64>,
    /// Whether a large file is decompressed on a thread of its own.
    pub reads_ahead: bool,
    /// A file need not be read further than the record of this number.
    pub last_number: Option<u64>,
}

impl Units {
    pub fn new(inputs: Vec<Input>, overrides: Overrides, chunk_bytes: usize) -> Units {
        Units {
            peeked: VecDeque::new(),
            walk: Walk::new(inputs),
            archives: Vec::new(),
            stream: None,
            overrides,
            chunk_bytes,
            bytes_read: Arc::default(),
            reads_ahead: false,
            last_number: None,
        }
    }

    /// Leaves out these files, which the run writes, wherever they are found.
    pub fn skip_files(&mut self, files: Vec<Handle>) {
        self.walk.own_output = files;
    }

    /// Leaves out, with no note, each file in a directory for which `is_unwanted` is true.
    pub fn pass_over(&mut self, is_unwanted: fn(&Path) -> bool) {
        self.walk.is_unwanted = is_unwanted;
    }

    /// Returns the running count of the bytes that have been read, before decompression.
    pub fn bytes_read(&self) -> Arc<AtomicU64> {
        self.bytes_read.clone()
    }

    /// Looks ahead for the first file that has records. No unit is lost by that.
    pub fn first_source(&mut self) -> Option<Arc<Source>> {
        loop {
            let unit = self.read_unit()?;
            let source = source_of(&unit);
            self.peeked.push_back(unit);
            if source.is_some() {
                return source;
            }
        }
    }

    fn read_unit(&mut self) -> Option<Unit> {
        loop {
            if let Some(item) = self.stream.as_mut().and_then(Stream::next) {
                self.end_stream_if_done(&item);
                return Some(Unit::Item(item));
            }
            self.stream = None;
            let unpacked = self.next_file()?.and_then(|file| unpack(file, &self.bytes_read));
            let unit = match unpacked {
                Ok(Unpacked::Archive(archive)) => self.enter_archive(archive),
                Ok(Unpacked::Plain(file, buffer)) => self.begin_file(file, buffer),
                Err(event) => Some(Unit::Item(StreamItem::Event(event))),
            };
            if unit.is_some() {
                return unit;
            }
        }
    }

    /// Ends the file that is being read, if this item of it goes past the last record that is needed.
    /// A member of an archive is read to its end, because the next member may begin only there.
    fn end_stream_if_done(&mut self, item: &StreamItem) {
        if let StreamItem::Chunk(chunk) = item
            && self.last_number.is_some_and(|last| chunk.records_so_far > last)
            && self.archives.is_empty()
            && let Some(stream) = &mut self.stream
        {
            stream.end_early();
        }
    }

    /// Returns the next member of the innermost archive, or else the next file of the walk.
    fn next_file(&mut self) -> Option<Result<OpenFile, Event>> {
        while let Some(archive) = self.archives.last_mut() {
            if let Some(member) = archive.next_member() {
                return Some(member);
            }
            self.archives.pop();
        }
        self.walk.next()
    }

    /// Makes the members of an archive the next files, and returns any error about the archive as a whole.
    fn enter_archive(&mut self, archive: Archive) -> Option<Unit> {
        let error = archive.hidden_members_error();
        self.archives.push(archive);
        Some(Unit::Item(StreamItem::Event(error?)))
    }

    /// Returns a small file as one unit. Any other file becomes the stream that is being read.
    fn begin_file(&mut self, mut file: InputFile, buffer: ReadBuffer) -> Option<Unit> {
        let mut buffer = decode_to_utf8(&mut file, buffer, self.overrides.encoding);
        if buffer.end() == End::Eof {
            // The buffer has room to spare, and many may wait for a worker. So a copy of the right size waits instead.
            let bytes = buffer.bytes.as_slice().to_vec();
            return Some(Unit::SmallFile { file: Box::new(file), bytes, overrides: self.overrides });
        }
        if self.reads_ahead
            && file.depth > 0
            && let Rest::Unread(input) = buffer.rest
        {
            buffer.rest = Rest::Unread(ReadAhead::spawn(input));
        }
        self.stream = Some(Stream::open(&file, buffer, self.overrides, self.chunk_bytes));
        None
    }
}

impl Iterator for Units {
    type Item = Unit;

    fn next(&mut self) -> Option<Unit> {
        self.peeked.pop_front().or_else(|| self.read_unit())
    }
}

/// Returns the file of a unit's first chunk, if it has a chunk.
fn source_of(unit: &Unit) -> Option<Arc<Source>> {
    let mut source = None;
    let _ = unit.for_each_item(&mut |item| {
        let StreamItem::Chunk(chunk) = item else { return ControlFlow::Continue(()) };
        source = Some(chunk.source.clone());
        ControlFlow::Break(())
    });
    source
}
