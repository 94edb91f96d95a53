//! One file, cut into chunks of whole frames. Where the cuts fall depends on its bytes alone.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::sync::Arc;

use super::container::{Bytes, explain};
use super::detect::detect;
use super::event::{Event, EventKind};
use super::input_file::InputFile;
use super::legacy::Guess;
use super::source::{Overrides, Source};
use crate::formats::{Boundaries, End, Frame, FrameKind, Parser};
use crate::model::limits::RECORD_BYTES;
use crate::text::{BOM, Cursor, plural};

pub struct Chunk {
    pub source: Arc<Source>,
    pub bytes: Vec<u8>,
    /// They tile `bytes`.
    pub frames: Vec<Frame>,
    /// How many of the first frames were in the chunk before. A record that was split over
    /// several frames can only be told from those before it.
    pub repeated: usize,
    /// The records of the file before the first frame.
    pub records_before: u64,
    pub cursor: Cursor,
}

pub enum StreamItem {
    Chunk(Chunk),
    Event(Event),
}

/// The bytes read so far, and the rest of the stream.
pub struct ReadBuffer {
    pub bytes: Vec<u8>,
    /// `Err(None)` after a clean end.
    pub rest: Result<Bytes, Option<io::Error>>,
}

impl ReadBuffer {
    /// Reads until there are `len` bytes, however few each read gives.
    pub fn fill(&mut self, len: usize) {
        let wanted = len.saturating_sub(self.bytes.len());
        if let Ok(input) = &mut self.rest {
            self.bytes.reserve_exact(wanted);
            match input.take(wanted as u64).read_to_end(&mut self.bytes) {
                Ok(read) if read == wanted => {}
                ended => self.rest = Err(ended.err()),
            }
        }
    }

    fn end(&self) -> End {
        match self.rest {
            Ok(_) => End::More,
            Err(None) => End::Eof,
            Err(Some(_)) => End::Cut,
        }
    }
}

pub struct Stream {
    items: VecDeque<StreamItem>,
    chunker: Option<Chunker>,
}

impl Stream {
    pub fn open(file: &InputFile, buffer: ReadBuffer, overrides: Overrides, chunk_bytes: usize) -> Stream {
        let (source, notes) = match detect(file, &buffer.bytes, overrides) {
            Ok(found) => found,
            Err(event) => {
                let cause = buffer.rest.err().flatten();
                return Stream::of(
                    cause.map(|error| Event::failed(&file.name, explain(&error), error)).or(event),
                );
            }
        };
        let mut stream = Stream::of(Some(EventKind::Opened.of(&file.name, "")));
        stream.items.extend(notes.into_iter().map(StreamItem::Event));
        let mark = buffer.bytes.starts_with(BOM).then_some(FrameKind::Filler.of(BOM.len()));
        stream.chunker = Some(Chunker {
            framer: source.reader.fork(),
            preamble: mark.into_iter().chain(source.reader.preamble()).collect(),
            source: Arc::new(source),
            buffer,
            chunk_bytes,
            repeated: Vec::new(),
            cursor: Cursor::START,
            records: 0,
            has_skipped: false,
            is_decoded: file.is_decoded,
            guess: Some(file.guess.clone()),
            has_bad_text: false,
            is_overflowing: false,
        });
        stream
    }

    /// A stream that is detected as usual, but framed with no more bytes in hand than a chunk asks for.
    #[cfg(any(test, fuzzing))]
    pub fn trickled(bytes: &[u8], overrides: Overrides, chunk_bytes: usize) -> Stream {
        let file = InputFile::stream("".into());
        let mut stream = Stream::open(
            &file,
            ReadBuffer { bytes: bytes.to_vec(), rest: Err(None) },
            overrides,
            chunk_bytes,
        );
        if let Some(Chunker { buffer, preamble, .. }) = &mut stream.chunker {
            let rest = buffer.bytes.split_off(total_len(preamble.make_contiguous()).min(bytes.len()));
            buffer.rest = Ok(Box::new(io::Cursor::new(rest)));
        }
        stream
    }

    fn of(event: Option<Event>) -> Stream {
        Stream { items: event.into_iter().map(StreamItem::Event).collect(), chunker: None }
    }
}

impl Iterator for Stream {
    type Item = StreamItem;

    fn next(&mut self) -> Option<StreamItem> {
        if self.items.is_empty() {
            match self.chunker.as_mut()?.chunk() {
                Some(chunk) => {
                    self.items.extend(self.chunker.as_mut()?.note_guess(&chunk).map(StreamItem::Event));
                    self.items.push_back(StreamItem::Chunk(chunk));
                }
                None => {
                    self.items =
                        self.chunker.take()?.eof_events().into_iter().map(StreamItem::Event).collect()
                }
            }
        }
        self.items.pop_front()
    }
}

struct Chunker {
    source: Arc<Source>,
    framer: Box<dyn Parser>,
    buffer: ReadBuffer,
    chunk_bytes: usize,
    preamble: VecDeque<Frame>,
    /// The frames that open `buffer` and were handed out already.
    repeated: Vec<Frame>,
    cursor: Cursor,
    records: u64,
    has_skipped: bool,
    is_decoded: bool,
    /// `None` once it has been noted.
    guess: Option<Guess>,
    /// Whether decoding has had to replace a byte.
    has_bad_text: bool,
    is_overflowing: bool,
}

impl Chunker {
    const MOST_REPEATED: usize = 16;
    /// A framer sees a little past the limit, because it finds a record's end by what follows.
    const MOST_FRAMED: usize = RECORD_BYTES + 4096;

    fn chunk(&mut self) -> Option<Chunk> {
        let mut frames = std::mem::take(&mut self.repeated);
        let (repeated, mut at) = (frames.len(), total_len(&frames));
        let records_before = self.records - numbered(&frames);
        let mut wanted = self.chunk_bytes;
        while frames.len() == repeated {
            self.buffer.fill(at + wanted);
            frames.reserve(self.buffer.bytes.len() / 64);
            while let Some(frame) = self.frame(at) {
                frames.push(frame);
                at += frame.len;
            }
            if frames.len() == repeated && self.buffer.end() != End::More {
                return None;
            }
            wanted = (2 * (self.buffer.bytes.len() - at)).clamp(1, Chunker::MOST_FRAMED + 1);
        }
        self.records = records_before + numbered(&frames);
        self.has_skipped |= self.records == 0 && frames.iter().any(|frame| frame.kind == FrameKind::Skipped);

        let is_last = at == self.buffer.bytes.len() && self.buffer.end() != End::More;
        if self.source.format.boundaries == Boundaries::Whitespace && !is_last {
            let last = frames.iter().rev().take(Chunker::MOST_REPEATED);
            self.repeated = last
                .take_while(|frame| frame.len <= 4096 && frame.kind != FrameKind::Overflow)
                .copied()
                .collect();
            self.repeated.reverse();
        }
        let kept = at - total_len(&self.repeated);
        let mut next = Vec::with_capacity(if is_last { 0 } else { at - kept + self.chunk_bytes });
        next.extend_from_slice(&self.buffer.bytes[kept..]);
        let mut bytes = std::mem::replace(&mut self.buffer.bytes, next);
        bytes.truncate(at);
        let is_guessed = self
            .guess
            .as_ref()
            .is_none_or(|guess| guess.get().is_some_and(|&(_, from)| from < self.cursor.offset + at as u64));
        self.has_bad_text |=
            (self.is_decoded || is_guessed) && memchr::memmem::find(&bytes, "\u{FFFD}".as_bytes()).is_some();
        let cursor = self.cursor;
        self.cursor = match self.source.format.is_binary() || is_last {
            true => Cursor { offset: cursor.offset + kept as u64, ..cursor },
            false => cursor.after(&bytes[..kept]),
        };
        Some(Chunk { source: self.source.clone(), bytes, frames, repeated, records_before, cursor })
    }

    #[inline]
    fn frame(&mut self, at: usize) -> Option<Frame> {
        let (rest, end) =
            (Some(&self.buffer.bytes[at..]).filter(|rest| !rest.is_empty())?, self.buffer.end());
        if let Some(frame) = self.preamble.pop_front() {
            return Some(frame.kind.of(frame.len.min(rest.len())));
        }
        if self.is_overflowing {
            // What marks the next record may lie across the end of these bytes.
            let unseen = if end == End::More { rest.len().saturating_sub(64) } else { rest.len() };
            let resumed = self.framer.resume(rest);
            self.is_overflowing = resumed.is_none();
            return resumed.or(Some(unseen).filter(|&len| len > 0)).map(|len| FrameKind::Overflow.of(len));
        }
        let (rest, end) = if rest.len() > Chunker::MOST_FRAMED {
            (&rest[..Chunker::MOST_FRAMED], End::Cap)
        } else {
            (rest, end)
        };
        let frame = self.framer.frame(rest, end);
        #[cfg(any(test, fuzzing))]
        assert!(frame.map_or(end != End::Eof, |frame| (1..=rest.len()).contains(&frame.len)), "{frame:?}");
        match (frame, end) {
            (Some(Frame { kind: FrameKind::Record, len }), _)
                if len > RECORD_BYTES && rest[..len].trim_ascii_end().len() > RECORD_BYTES =>
            {
                Some(FrameKind::Oversize.of(len))
            }
            (Some(frame), _) => Some(frame.kind.of(frame.len.clamp(1, rest.len()))),
            (None, End::Eof) => Some(FrameKind::Record.of(rest.len())),
            (None, End::Cap) => {
                self.is_overflowing = true;
                Some(FrameKind::Oversize.of(RECORD_BYTES - usize::from(rest[RECORD_BYTES - 1] == b'\r')))
            }
            (None, End::More | End::Cut) => None,
        }
    }

    /// The note on a guessed encoding, if this is the first chunk that it bears on.
    fn note_guess(&mut self, chunk: &Chunk) -> Option<Event> {
        let end = chunk.cursor.offset + chunk.bytes.len() as u64;
        let &(encoding, _) =
            self.guess.take_if(|guess| guess.get().is_some_and(|&(_, from)| from < end))?.get()?;
        let message = format!(
            "its text is not all UTF-8, and the rest is read as {}; --encoding says otherwise",
            encoding.name()
        );
        Some(EventKind::Note.of(&self.source.name, message))
    }

    /// The notes and errors that are known only at the end of the file.
    fn eof_events(self) -> VecDeque<Event> {
        let (name, found) = (&self.source.name, plural(self.records, "record"));
        let ending = match (self.buffer.rest, self.framer.declared_records()) {
            (Err(Some(error)), _) => {
                Some(Event::failed(name, format!("{}, after {found}", explain(&error)), error))
            }
            (_, Some(declared_records)) if declared_records > self.records => Some(EventKind::Failed.of(
                name,
                format!("it is cut short: its header counts {declared_records}, but it holds {found}"),
            )),
            (_, Some(declared_records)) if declared_records < self.records => Some(EventKind::Note.of(
                name,
                format!("its header counts {declared_records}, but it holds {found}, and all were read"),
            )),
            _ if self.framer.is_unclosed() => Some(
                EventKind::Failed
                    .of(name, format!("it is cut short: its list is never closed, after {found}")),
            ),
            _ if self.records > 0 => None,
            _ => Some(
                if self.has_skipped { EventKind::Failed } else { EventKind::Note }
                    .of(name, "it holds no records"),
            ),
        };
        let replaced = self.has_bad_text.then(|| {
            EventKind::Garbled.of(name, "some bytes are not in its encoding, and were read as \u{FFFD}")
        });
        replaced.into_iter().chain(ending).collect()
    }
}

fn total_len(frames: &[Frame]) -> usize {
    frames.iter().map(|frame| frame.len).sum()
}

fn numbered(frames: &[Frame]) -> u64 {
    frames.iter().filter(|frame| frame.kind.is_numbered()).count() as u64
}
