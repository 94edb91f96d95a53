//! All the inputs as one sequence of units of work, with containers opened on the way.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::archive::Archive;
use super::container::{Bytes, Compression, Container, explain};
use super::entry::{Entry, Origin, Shelf};
use super::event::{Event, EventKind};
use super::readers::{Counted, Ended, ReadAhead};
use super::source::Overrides;
use super::stream::{Piece, Stream, Supply};
use super::transcode::{Transcoder, encoding_of};
use super::walk::{Input, Opened, Walk};
use crate::formats::{Fit, READINGS, SAMPLE_BYTES, Sample};
use crate::limits::CONTAINERS;

/// How much of a large file goes into one chunk, unless a job asks for less.
pub const CHUNK_BYTES: usize = 256 << 10;

pub enum Unit {
    Piece(Piece),
    /// A whole small file. Detecting and framing it is left to whoever works on it.
    Small(Box<Entry>, Vec<u8>, Overrides),
}

impl Unit {
    /// About how much work it is, in bytes.
    pub fn weight(&self) -> usize {
        match self {
            Unit::Piece(Piece::Chunk(chunk)) => chunk.bytes.len(),
            Unit::Piece(Piece::Event(_)) => 256,
            Unit::Small(_, bytes, _) => bytes.len() + 1024,
        }
    }

    /// Shows `visit` each piece, for as long as it asks for more.
    pub fn each_piece<B>(&self, mut visit: impl FnMut(&Piece) -> ControlFlow<B>) -> ControlFlow<B> {
        match self {
            Unit::Piece(piece) => visit(piece),
            Unit::Small(entry, bytes, overrides) => {
                let supply = Supply { bytes: bytes.clone(), rest: Err(None), had_bad_text: None };
                Stream::open(entry, supply, *overrides, CHUNK_BYTES).try_for_each(|piece| visit(&piece))
            }
        }
    }
}

pub struct Units {
    walk: Walk,
    /// The archives that are open, innermost last, each with the index of its next member.
    archives: Vec<(Entry, Arc<Archive>, usize)>,
    stream: Option<Stream>,
    overrides: Overrides,
    chunk_bytes: usize,
    bytes_read: Arc<AtomicU64>,
    /// Whether a large file is decompressed on a thread of its own.
    pub reads_ahead: bool,
}

impl Units {
    pub fn new(inputs: Vec<Input>, overrides: Overrides, chunk_bytes: usize) -> Units {
        Units {
            walk: Walk::new(inputs),
            archives: Vec::new(),
            stream: None,
            overrides,
            chunk_bytes,
            bytes_read: Arc::default(),
            reads_ahead: false,
        }
    }

    /// The count of bytes read so far, before decompression.
    pub fn bytes_read(&self) -> Arc<AtomicU64> {
        self.bytes_read.clone()
    }

    fn next_file(&mut self) -> Option<Result<(Entry, Opened), Event>> {
        while let Some((outer, archive, next)) = self.archives.last_mut() {
            let Some(member) = archive.members.get(*next) else {
                self.archives.pop();
                continue;
            };
            *next += 1;
            let folder = member.name[..member.name.rfind('/').map_or(0, |at| at + 1)].to_owned();
            let entry = Entry {
                name: format!("{}/{}", outer.name, member.name).into(),
                relative: outer.relative.parent().unwrap_or(Path::new("")).join(member.safe_path()),
                origin: Origin::Found,
                shelf: Shelf::Archive(archive.clone(), folder, Box::new(outer.shelf.clone())),
                depth: outer.depth + 1,
            };
            if member.name.starts_with("__MACOSX/") {
                return Some(Err(EventKind::Skipped.of(&entry.name, "it is in a tool's own folder")));
            }
            return Some(match archive.open(member) {
                Ok(input) => Ok((entry, Opened::Stream(input))),
                Err(error) => Err(Event::unreadable(&entry.name, &error)),
            });
        }
        self.walk.next()
    }

    /// Opens a file's containers. A small one comes back whole; any other is left open in `self`.
    fn unpack(&mut self, mut entry: Entry, opened: Opened) -> Result<Option<Unit>, Event> {
        let (input, mut file): (Bytes, _) = match opened {
            Opened::File(file) => {
                let file = Arc::new(file);
                (Box::new(file.clone()), Some(file))
            }
            Opened::Stream(stream) => (stream, None),
        };
        let count = if entry.depth == 0 { self.bytes_read.clone() } else { Arc::default() };
        let mut supply = sample(Box::new(Counted(input, count)));
        while let Some(container) = Container::of(&supply.bytes) {
            let failure = |why: String| EventKind::Failed.of(&entry.name, why);
            if entry.depth >= CONTAINERS {
                return Err(failure(format!("its containers are nested past the limit of {CONTAINERS}")));
            }
            match container {
                Container::Foreign(name) => {
                    return Err(entry.rejection(format!("kifu does not open {name} files; unpack it first")));
                }
                Container::Zip => {
                    let archive =
                        seekable(file, supply).and_then(|file| Archive::read(file, self.bytes_read.clone()));
                    let archive = archive
                        .map_err(|error| failure(format!("this zip is damaged or cut short: {error}")))?;
                    self.archives.push((entry, Arc::new(archive), 0));
                    return Ok(None);
                }
                Container::Compressed(compression) => {
                    supply = sample(
                        compression
                            .decoder(from_the_start(supply))
                            .map_err(|error| failure(explain(&error)))?,
                    );
                    (file, entry.depth) = (None, entry.depth + 1);
                    if Compression::has_extension(&entry.extension()) {
                        entry.relative.set_extension("");
                    }
                }
            }
        }
        if let Some(encoding) =
            encoding_of(&supply.bytes, self.overrides.encoding).filter(|_| !is_binary(&supply.bytes))
        {
            let had_errors = Arc::new(AtomicBool::new(false));
            supply = sample(Box::new(Transcoder::new(from_the_start(supply), encoding, had_errors.clone())));
            supply.had_bad_text = Some(had_errors);
        }
        if matches!(supply.rest, Err(None)) && supply.had_bad_text.is_none() {
            return Ok(Some(Unit::Small(Box::new(entry), supply.bytes.as_slice().to_vec(), self.overrides)));
        }
        if self.reads_ahead && entry.depth > 0 {
            supply.rest = supply.rest.map(|rest| Box::new(ReadAhead::new(rest)) as Bytes);
        }
        self.stream = Some(Stream::open(&entry, supply, self.overrides, self.chunk_bytes));
        Ok(None)
    }
}

impl Iterator for Units {
    type Item = Unit;

    fn next(&mut self) -> Option<Unit> {
        loop {
            if let Some(piece) = self.stream.as_mut().and_then(Stream::next) {
                return Some(Unit::Piece(piece));
            }
            match self.next_file()?.and_then(|(entry, opened)| self.unpack(entry, opened)) {
                Ok(Some(unit)) => return Some(unit),
                Ok(None) => {}
                Err(event) => return Some(Unit::Piece(Piece::Event(event))),
            }
        }
    }
}

/// Reads as much as detection looks at, and a byte more to tell whether that is all.
fn sample(input: Bytes) -> Supply {
    let mut supply = Supply { bytes: Vec::new(), rest: Ok(input), had_bad_text: None };
    supply.fill(SAMPLE_BYTES + 1);
    supply
}

fn is_binary(opening: &[u8]) -> bool {
    let sample = Sample::new(opening, "", "", &|_| None);
    READINGS.iter().any(|format| format.is_binary() && (format.sniff)(&sample) != Fit::No)
}

/// The stream again, with what was read of it put back.
fn from_the_start(supply: Supply) -> Bytes {
    let rest = supply.rest.unwrap_or_else(|error| Box::new(Ended(error)));
    Box::new(Cursor::new(supply.bytes).chain(rest))
}

/// A zip's index is at its end, so one that is not a file is first copied into one.
fn seekable(file: Option<Arc<File>>, supply: Supply) -> io::Result<File> {
    if let Some(file) = file.filter(|file| file.metadata().is_ok_and(|data| data.is_file())) {
        return file.try_clone();
    }
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut from_the_start(supply), &mut copy)?;
    Ok(copy)
}
