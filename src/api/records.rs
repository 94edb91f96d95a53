//! Opening a source, and iterating over its records.

use std::collections::VecDeque;
use std::fmt;
use std::io::Read;
use std::ops::ControlFlow;
use std::path::Path;

use super::error::Error;
use super::format::Format;
use super::record::Record;
use crate::formats::FrameKind;
use crate::games::{Game, GameKind, languages};
use crate::model::{ParseOptions, Strictness};
use crate::read::{
    Event, EventKind, Input, Overrides, OwnedRecord, Place, RecordReader, RecordRef, Units, Visitor,
};

/// Reads a file, a directory, a compressed file or a zip, detecting each file's format and game.
pub fn open(path: impl AsRef<Path>) -> Records {
    Options::new().open(path)
}

/// Reads a stream, detecting its compression, format and game.
pub fn read(input: impl Read + Send + 'static) -> Records {
    Options::new().read(input)
}

/// Ways to read, for when detection is not wanted.
#[derive(Clone, Copy, Debug, Default)]
#[must_use]
pub struct Options {
    overrides: Overrides,
    strictness: Strictness,
}

impl Options {
    /// Detects everything, and is not strict.
    pub fn new() -> Options {
        Options::default()
    }

    /// Replays every record as this game.
    pub fn game(mut self, game: GameKind) -> Options {
        self.overrides.game = Some(game);
        self
    }

    /// Reads every file in this format.
    pub fn format(mut self, format: Format) -> Options {
        self.overrides.format = Some(format.0);
        self
    }

    /// Decodes text from this encoding, such as `shift_jis`.
    ///
    /// # Errors
    /// [`Error::UnknownEncoding`] if the WHATWG Encoding Standard has no such label.
    pub fn encoding(mut self, label: &str) -> Result<Options, Error> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        self.overrides.encoding = Some(encoding.ok_or_else(|| Error::UnknownEncoding(label.to_owned()))?);
        Ok(self)
    }

    /// Reads piece letters in the language of this code, such as `de` or `fr`.
    ///
    /// # Errors
    /// [`Error::Refused`] if kifu does not have that language's letters.
    pub fn language(mut self, code: &str) -> Result<Options, Error> {
        let language = languages().find(|language| language.codes.contains(&code));
        self.overrides.language =
            Some(language.ok_or_else(|| Error::Refused(format!("no language has the code {code:?}")))?);
        Ok(self)
    }

    /// Also warns of wrong check marks, capture marks and move numbers.
    pub fn strict(self) -> Options {
        Options { strictness: Strictness::Strict, ..self }
    }

    /// As [`open`], with these options.
    pub fn open(self, path: impl AsRef<Path>) -> Records {
        self.records(Input::Path(path.as_ref().to_owned()))
    }

    /// As [`read`], with these options.
    pub fn read(self, input: impl Read + Send + 'static) -> Records {
        self.records(Input::Stream("<input>".into(), Box::new(input)))
    }

    fn records(self, input: Input) -> Records {
        Records {
            units: Units::new(vec![input], self.overrides, Records::CHUNK_BYTES),
            strictness: self.strictness,
            reader: RecordReader::new(ParseOptions {
                strictness: self.strictness,
                ..ParseOptions::default()
            }),
            found: Found::default(),
        }
    }
}

/// The records of a source, valid or not, in order. It reads as it goes, on the calling thread.
///
/// An `Err` is about a whole file, and more records may follow it.
#[must_use]
pub struct Records {
    pub(super) units: Units,
    pub(super) strictness: Strictness,
    reader: RecordReader,
    pub(super) found: Found<Record>,
}

impl Records {
    pub(super) const CHUNK_BYTES: usize = 32 << 10;

    /// Takes what has been noted since the last call: files and text that were passed over, and guesses.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.found.notes)
    }
}

impl Iterator for Records {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.found.items.is_empty() {
            let _ = self.reader.read(&self.units.next()?, &mut self.found);
        }
        self.found.items.pop_front()
    }
}

impl fmt::Debug for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").finish_non_exhaustive()
    }
}

/// What has been read and not yet handed over.
pub(super) struct Found<T> {
    pub items: VecDeque<Result<T, Error>>,
    pub notes: Vec<String>,
}

impl<T> Default for Found<T> {
    fn default() -> Found<T> {
        Found { items: VecDeque::new(), notes: Vec::new() }
    }
}

impl<T> Found<T> {
    pub fn add_event(&mut self, event: &Event) {
        match event.kind {
            EventKind::Opened => {}
            EventKind::Skipped | EventKind::Garbled | EventKind::Note | EventKind::FolderNote => {
                self.notes.push(event.to_string())
            }
            EventKind::Failed => {
                let Event { file, message, cause, .. } = event.clone();
                self.items.push_back(Err(Error::Input {
                    file: file.to_string(),
                    reason: message,
                    source: cause,
                }));
            }
        }
    }

    pub fn add_other(&mut self, kind: FrameKind, place: Place) {
        self.notes.extend((kind == FrameKind::Skipped).then(|| place.skipped().to_string()));
    }
}

impl Visitor for Found<Record> {
    fn event(&mut self, event: &Event) {
        self.add_event(event);
    }

    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()> {
        self.items.push_back(Ok(Record::new(OwnedRecord::of(record))));
        ControlFlow::Continue(())
    }

    fn other(&mut self, kind: FrameKind, place: Place) {
        self.add_other(kind, place);
    }
}
