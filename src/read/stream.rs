//! One file as a sequence of chunks, with the events about it in their places.

use std::collections::VecDeque;
use std::sync::Arc;

use super::chunker::{Chunk, Chunker};
use super::container::explain;
use super::detect::{Detection, detect};
use super::encoding_guess::SharedGuess;
use super::event::{Event, EventKind};
use super::input_file::InputFile;
use super::read_buffer::{ReadBuffer, Rest};
use super::shogi;
use super::source::Overrides;
use crate::text::changed_nothing;

/// A decoder puts this character in place of bytes that are not in its encoding.
const REPLACEMENT: &str = "\u{FFFD}";

pub enum StreamItem {
    Chunk(Chunk),
    Event(Event),
}

pub struct Stream {
    /// The items that are ready to be given out.
    waiting: VecDeque<StreamItem>,
    /// There is no chunker after the end of the file, or if it holds no records.
    chunker: Option<Chunker>,
    encoding_notes: EncodingNotes,
}

impl Stream {
    /// Detects the file of which `buffer` holds a sample, and begins to read it.
    pub fn open(file: &InputFile, buffer: ReadBuffer, overrides: Overrides, chunk_bytes: usize) -> Stream {
        let mut stream =
            Stream { waiting: VecDeque::new(), chunker: None, encoding_notes: EncodingNotes::new(file) };
        let detection = detect(file, &buffer.bytes, overrides);
        if let Detection::Records { source, notes } = detection {
            stream.add_event(EventKind::Opened.of(&file.name, ""));
            for note in notes {
                stream.add_event(note);
            }
            if overrides.encoding.is_some() && source.format.is_binary() {
                let why = format!("{} is binary", source.format.name);
                stream.add_event(EventKind::FolderNote.of(&file.name, changed_nothing("--encoding", &why)));
            }
            stream.chunker = Some(Chunker::new(source, buffer, chunk_bytes));
        } else if let Rest::Failed(error) = buffer.rest {
            // A stream that broke off explains more than anything that detection says of its first bytes.
            stream.add_event(Event::failed(&file.name, explain(&error), error));
        } else if let Detection::Rejected(mut event) = detection {
            // A record of shogi was understood, so its encoding is not at fault.
            if event.kind == EventKind::Failed
                && event.message != shogi::REFUSAL
                && let Some(guess) = file.encoding_guess.get()
            {
                let name = guess.encoding.name();
                event.message +=
                    &format!("; its text is not UTF-8 and was read as {name}, and --encoding says otherwise");
            }
            stream.add_event(event);
        }
        stream
    }

    /// Returns a stream that is detected as usual, but framed with no more bytes in hand than a chunk asks for.
    #[cfg(any(test, fuzzing))]
    pub fn trickled(bytes: &[u8], overrides: Overrides, chunk_bytes: usize) -> Stream {
        let file = InputFile::stream("".into());
        let mut stream = Stream::open(&file, ReadBuffer::whole(bytes.to_vec()), overrides, chunk_bytes);
        if let Some(chunker) = &mut stream.chunker {
            chunker.unread();
        }
        stream
    }

    fn add_event(&mut self, event: Event) {
        self.waiting.push_back(StreamItem::Event(event));
    }

    fn read_chunk(&mut self) {
        let Some(chunker) = &mut self.chunker else { return };
        let Some(chunk) = chunker.next_chunk() else {
            self.finish();
            return;
        };
        if let Some(note) = self.encoding_notes.examine(&chunk) {
            self.add_event(note);
        }
        self.waiting.push_back(StreamItem::Chunk(chunk));
    }

    /// Reads no more of the file.
    pub(super) fn end_early(&mut self) {
        if self.chunker.take().is_some()
            && let Some(note) = self.encoding_notes.garbled_note()
        {
            self.add_event(note);
        }
    }

    /// Adds the events that are known only at the end of the file.
    fn finish(&mut self) {
        if let Some(note) = self.encoding_notes.garbled_note() {
            self.add_event(note);
        }
        if let Some(event) = self.chunker.take().and_then(Chunker::finish) {
            self.add_event(event);
        }
    }
}

impl Iterator for Stream {
    type Item = StreamItem;

    fn next(&mut self) -> Option<StreamItem> {
        if self.waiting.is_empty() {
            self.read_chunk();
        }
        self.waiting.pop_front()
    }
}

/// The things that the user should be told about the decoding of a file.
struct EncodingNotes {
    file: Arc<str>,
    has_named_encoding: bool,
    guess: SharedGuess,
    /// Whether a chunk has been reached that was decoded by the guess.
    has_reached_guess: bool,
    /// Whether decoding has had to replace a byte.
    is_garbled: bool,
}

impl EncodingNotes {
    fn new(file: &InputFile) -> EncodingNotes {
        EncodingNotes {
            file: file.name.clone(),
            has_named_encoding: file.has_named_encoding,
            guess: file.encoding_guess.clone(),
            has_reached_guess: false,
            is_garbled: false,
        }
    }

    /// Looks at the next chunk, and returns the note on a guessed encoding if it is the first that this bears on.
    fn examine(&mut self, chunk: &Chunk) -> Option<Event> {
        let note = self.reach_guess(chunk.cursor.offset + chunk.bytes.len() as u64);
        let is_decoded = self.has_named_encoding || self.has_reached_guess;
        if is_decoded && memchr::memmem::find(&chunk.bytes, REPLACEMENT.as_bytes()).is_some() {
            self.is_garbled = true;
        }
        note
    }

    /// Returns the note on the guess, once, when the guess was needed before the offset `end`.
    fn reach_guess(&mut self, end: u64) -> Option<Event> {
        let guess = self.guess.get()?;
        if self.has_reached_guess || guess.needed_from >= end {
            return None;
        }
        self.has_reached_guess = true;
        let message = format!(
            "its text is not all UTF-8, and the rest is read as {}; --encoding says otherwise",
            guess.encoding.name()
        );
        Some(EventKind::Note.of(&self.file, message))
    }

    fn garbled_note(&self) -> Option<Event> {
        if !self.is_garbled {
            return None;
        }
        let message = format!("some bytes are not in its encoding, and were read as {REPLACEMENT}");
        Some(EventKind::Garbled.of(&self.file, message))
    }
}
