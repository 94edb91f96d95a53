//! Opening a source, and iterating over its records.

use std::fmt;
use std::io::Read;
use std::path::Path;

use super::error::Error;
use super::format::Format;
use super::found::RecordQueue;
use super::record::Record;
use crate::games::{GameKind, languages};
use crate::model::Strictness;
use crate::read::{BorrowedUnits, Input, Overrides, Units};

/// The name that messages give an input which is no file.
const STREAM_NAME: &str = "<input>";

/// Reads a file, a directory, a compressed file or a zip, detecting each file's format and game.
pub fn open(path: impl AsRef<Path>) -> Records {
    Options::new().open(path)
}

/// Reads a stream, detecting its compression, format and game.
pub fn read(input: impl Read + Send + 'static) -> Records {
    Options::new().read(input)
}

/// Reads bytes that are only borrowed, such as a mapped file, as [`read`] reads a stream.
///
/// ```
/// let text = String::from("f5d6c3\nf5f6\n");
/// let plies: Vec<usize> = kifu::read_slice(text.as_bytes()).flatten().map(|record| record.plies()).collect();
/// assert_eq!(plies, [3, 2]);
/// ```
///
/// # Panics
/// If the system will not start one more thread.
pub fn read_slice(bytes: &[u8]) -> SliceRecords<'_> {
    Options::new().read_slice(bytes)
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
        self.records(Input::Stream(STREAM_NAME.into(), Box::new(input)))
    }

    /// As [`read_slice`], with these options.
    pub fn read_slice(self, bytes: &[u8]) -> SliceRecords<'_> {
        let units = BorrowedUnits::new(STREAM_NAME.into(), bytes, self.overrides, Records::CHUNK_BYTES);
        SliceRecords { units, queue: RecordQueue::new(self.strictness) }
    }

    fn records(self, input: Input) -> Records {
        Records {
            units: Units::new(vec![input], self.overrides, Records::CHUNK_BYTES),
            strictness: self.strictness,
            queue: RecordQueue::new(self.strictness),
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
    pub(super) queue: RecordQueue,
}

impl Records {
    pub(super) const CHUNK_BYTES: usize = 32 << 10;

    /// Takes what has been noted since the last call: files and text that were passed over, and guesses.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.queue.found.notes)
    }
}

impl Iterator for Records {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.queue.next(&mut self.units)
    }
}

impl fmt::Debug for Records {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Records").finish_non_exhaustive()
    }
}

/// The records of a borrowed slice, as [`Records`] are those of a stream.
///
/// The slice is never copied whole. One more thread unpacks it and finds where its records end.
#[must_use]
pub struct SliceRecords<'a> {
    units: BorrowedUnits<'a>,
    queue: RecordQueue,
}

impl SliceRecords<'_> {
    /// See [`Records::take_notes`].
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.queue.found.notes)
    }
}

impl Iterator for SliceRecords<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.queue.next(&mut self.units)
    }
}

impl fmt::Debug for SliceRecords<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SliceRecords").finish_non_exhaustive()
    }
}
