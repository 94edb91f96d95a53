//! All the inputs as one sequence of units of work, with containers opened on the way.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Cursor, Read};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use same_file::Handle;

use super::archive::Archive;
use super::container::{Bytes, Compression, Container, explain};
use super::encoding::{decoder, encoding_of};
use super::event::{Event, EventKind};
use super::input_file::{InputFile, Origin, Siblings};
use super::legacy::LegacyDecoder;
use super::readers::{Counted, Ended, ReadAhead};
use super::source::{Overrides, Source};
use super::stream::{ReadBuffer, Stream, StreamItem};
use super::tar::Tar;
use super::walk::{Input, Opened, Walk, is_in_tool_folder};
use crate::formats;
use crate::formats::{Confidence, FORMATS, SAMPLE_BYTES, Sample};
use crate::model::limits::CONTAINERS;

/// How much of a large file goes into one chunk, unless a job asks for less. With what is written from it, it fits the cache.
pub const CHUNK_BYTES: usize = 96 << 10;

/// What the `._` files that macOS puts beside others begin with.
const APPLE_DOUBLE: &[u8] = b"\0\x05\x16\x07";

pub enum Unit {
    Item(StreamItem),
    /// A whole small file. Detecting and framing it is done on the worker.
    Small(Box<InputFile>, Vec<u8>, Overrides),
}

impl Unit {
    /// About how much work it is, in bytes.
    pub fn weight(&self) -> usize {
        match self {
            Unit::Item(StreamItem::Chunk(chunk)) => chunk.bytes.len(),
            Unit::Item(StreamItem::Event(_)) => 256,
            Unit::Small(_, bytes, _) => bytes.len() + 1024,
        }
    }

    /// No fewer than the records in it.
    pub fn most_records(&self) -> u64 {
        match self {
            Unit::Item(StreamItem::Chunk(chunk)) => chunk.frames.len() as u64,
            Unit::Item(StreamItem::Event(_)) => 0,
            Unit::Small(_, bytes, _) => bytes.len() as u64,
        }
    }

    /// Calls `visit` on each chunk and event, until it breaks.
    pub(super) fn for_each_item<B>(
        &self,
        mut visit: impl FnMut(&StreamItem) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        match self {
            Unit::Item(item) => visit(item),
            Unit::Small(file, bytes, overrides) => {
                let buffer = ReadBuffer { bytes: bytes.clone(), rest: Err(None) };
                Stream::open(file, buffer, *overrides, CHUNK_BYTES).try_for_each(|item| visit(&item))
            }
        }
    }
}

enum OpenArchive {
    /// With the index of its next member.
    Zip(Arc<Archive>, usize),
    Tar(Tar),
}

pub struct Units {
    /// Units that were read by [`Units::first_format`], and are still to be given out.
    peeked: VecDeque<Unit>,
    walk: Walk,
    /// The archives that are open, innermost last.
    archives: Vec<(InputFile, OpenArchive)>,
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
            peeked: VecDeque::new(),
            walk: Walk::new(inputs),
            archives: Vec::new(),
            stream: None,
            overrides,
            chunk_bytes,
            bytes_read: Arc::default(),
            reads_ahead: false,
        }
    }

    /// Has these files, which the run writes, left out wherever they are found.
    pub fn skip_files(&mut self, files: Vec<Handle>) {
        self.walk.own_output = files;
    }

    /// The count of bytes read so far, before decompression.
    pub fn bytes_read(&self) -> Arc<AtomicU64> {
        self.bytes_read.clone()
    }

    /// The first file that has records.
    pub fn first_source(&mut self) -> Option<Arc<Source>> {
        loop {
            let unit = self.read_unit()?;
            let found = unit.for_each_item(|item| match item {
                StreamItem::Chunk(chunk) => ControlFlow::Break(chunk.source.clone()),
                StreamItem::Event(_) => ControlFlow::Continue(()),
            });
            self.peeked.push_back(unit);
            if let ControlFlow::Break(source) = found {
                return Some(source);
            }
        }
    }

    fn read_unit(&mut self) -> Option<Unit> {
        loop {
            if let Some(item) = self.stream.as_mut().and_then(Stream::next) {
                return Some(Unit::Item(item));
            }
            self.stream = None;
            match self.next_file()?.and_then(|(file, opened)| self.unpack(file, opened)) {
                Ok(Some(unit)) => return Some(unit),
                Ok(None) => {}
                Err(event) => return Some(Unit::Item(StreamItem::Event(event))),
            }
        }
    }

    fn next_file(&mut self) -> Option<Result<(InputFile, Opened), Event>> {
        while let Some((outer, archive)) = self.archives.last_mut() {
            let member = match archive {
                OpenArchive::Zip(zip, next) => {
                    zip.members.get(std::mem::replace(next, *next + 1)).map(|member| {
                        let file = outer.member(&member.name, |folder, outside| {
                            Siblings::Archive(zip.clone(), folder, outside)
                        });
                        match zip.open(member) {
                            Ok(input) => Ok((file, Box::new(input) as Bytes)),
                            Err(error) => Err(Event::unreadable(&file.name, error)),
                        }
                    })
                }
                OpenArchive::Tar(tar) => tar.next_member().map(|member| {
                    let (name, input) = member.map_err(|error| {
                        Event::failed(
                            &outer.name,
                            format!("this tar is damaged or cut short: {error}"),
                            error,
                        )
                    })?;
                    Ok((
                        outer.member(&name, |folder, outside| {
                            Siblings::Tar(tar.companions.clone(), folder, outside)
                        }),
                        input,
                    ))
                }),
            };
            match member {
                None => drop(self.archives.pop()),
                Some(Ok((file, _))) if is_in_tool_folder(&file.relative) => {
                    return Some(Err(EventKind::Skipped.of(&file.name, "it is in a tool's own folder")));
                }
                Some(member) => return Some(member.map(|(file, input)| (file, Opened::Stream(input)))),
            }
        }
        self.walk.next()
    }

    /// Opens a file's containers. A small one comes back whole; any other is left open in `self`.
    fn unpack(&mut self, mut file: InputFile, opened: Opened) -> Result<Option<Unit>, Event> {
        let (input, mut on_disk): (Bytes, _) = match opened {
            Opened::File(file) => {
                let file = Arc::new(file);
                (Box::new(file.clone()), Some(file))
            }
            Opened::Stream(stream) => (stream, None),
        };
        let count = if file.depth == 0 { self.bytes_read.clone() } else { Arc::default() };
        let mut buffer = sample(Box::new(Counted(input, count)));
        if file.origin == Origin::Found && buffer.bytes.starts_with(APPLE_DOUBLE) {
            return Err(EventKind::Skipped.of(&file.name, "it holds a Mac's attributes of another file"));
        }
        while let Some(container) = Container::of(&buffer.bytes) {
            if file.depth >= CONTAINERS {
                return Err(EventKind::Failed
                    .of(&file.name, format!("its containers are nested past the limit of {CONTAINERS}")));
            }
            match container {
                Container::Foreign(name) => {
                    return Err(file.rejection(format!("kifu does not open {name} files; unpack it first")));
                }
                Container::Zip => {
                    let archive = seekable(on_disk, buffer)
                        .and_then(|file| Archive::read(file, self.bytes_read.clone()));
                    let archive = archive.map_err(|error| {
                        Event::failed(&file.name, format!("this zip is damaged or cut short: {error}"), error)
                    })?;
                    let why = "several of its members have one name, and only the last of each is read; unpack it with renaming";
                    let failure =
                        archive.has_duplicate_names().then(|| EventKind::Failed.of(&file.name, why));
                    self.archives.push((file, OpenArchive::Zip(Arc::new(archive), 0)));
                    return failure.map_or(Ok(None), Err);
                }
                Container::Tar => {
                    self.archives.push((file, OpenArchive::Tar(Tar::open(from_the_start(buffer)))));
                    return Ok(None);
                }
                Container::Xz => {
                    buffer = sample(Box::new(lzma_rust2::XzReader::new(
                        io::BufReader::new(from_the_start(buffer)),
                        true,
                    )));
                    (on_disk, file.depth) = (None, file.depth + 1);
                    if file.extension() == "xz" {
                        file.relative.set_extension("");
                    }
                }
                Container::Compressed(compression) => {
                    buffer = sample(
                        compression
                            .decoder(from_the_start(buffer))
                            .map_err(|error| Event::failed(&file.name, explain(&error), error))?,
                    );
                    (on_disk, file.depth) = (None, file.depth + 1);
                    if Compression::with_extension(&file.extension()).is_some() {
                        file.relative.set_extension("");
                    }
                }
            }
        }
        let (named, is_whole) =
            (encoding_of(&buffer.bytes, self.overrides.encoding), matches!(buffer.rest, Err(None)));
        let has_declarations = formats::declares_encodings(&buffer.bytes);
        let is_utf8 =
            is_whole && named.is_none() && !has_declarations && str::from_utf8(&buffer.bytes).is_ok();
        if !is_utf8 && !has_own_encoding(&buffer.bytes, named.is_some()) {
            let input = from_the_start(buffer);
            file.is_decoded = named.is_some() || has_declarations;
            buffer = sample(match named {
                Some(encoding) => decoder(input, encoding),
                None => Box::new(LegacyDecoder::new(input, has_declarations, file.guess.clone())),
            });
        }
        if matches!(buffer.rest, Err(None)) {
            return Ok(Some(Unit::Small(Box::new(file), buffer.bytes.as_slice().to_vec(), self.overrides)));
        }
        if self.reads_ahead && file.depth > 0 {
            buffer.rest = buffer.rest.map(|rest| Box::new(ReadAhead::new(rest)) as Bytes);
        }
        self.stream = Some(Stream::open(&file, buffer, self.overrides, self.chunk_bytes));
        Ok(None)
    }
}

impl Iterator for Units {
    type Item = Unit;

    fn next(&mut self) -> Option<Unit> {
        self.peeked.pop_front().or_else(|| self.read_unit())
    }
}

/// Reads as much as detection looks at, and a byte more to tell whether that is all.
fn sample(input: Bytes) -> ReadBuffer {
    let mut buffer = ReadBuffer { bytes: Vec::new(), rest: Ok(input) };
    buffer.fill(SAMPLE_BYTES + 1);
    buffer
}

/// Whether the file is binary, or in a format whose parser reads its bytes whatever their encoding.
fn has_own_encoding(head: &[u8], is_named: bool) -> bool {
    let sample = Sample::new(head, "", "", &|_| None);
    let mut formats =
        FORMATS.iter().filter(|format| format.is_binary() || (format.has_own_encoding && !is_named));
    formats.any(|format| (format.sniff)(&sample) != Confidence::No)
}

/// The stream again, with what was read of it put back.
fn from_the_start(buffer: ReadBuffer) -> Bytes {
    let rest = buffer.rest.unwrap_or_else(|error| Box::new(Ended(error)));
    Box::new(Cursor::new(buffer.bytes).chain(rest))
}

/// A zip's index is at its end, so one that is not a file is first copied into one.
fn seekable(file: Option<Arc<File>>, buffer: ReadBuffer) -> io::Result<File> {
    if let Some(file) = file.filter(|file| file.metadata().is_ok_and(|data| data.is_file())) {
        return file.try_clone();
    }
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut from_the_start(buffer), &mut copy)?;
    Ok(copy)
}
