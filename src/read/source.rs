//! A file whose format and game are known.

use std::borrow::Cow;
use std::path::PathBuf;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::input_file::Origin;
use crate::formats::{self, Boundaries, Format, Parser};
use crate::games::{GameKind, Language};
use crate::model::{DateOrder, ParseOptions, ParsedRecord};

/// The user's choices, which override detection.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub game: Option<GameKind>,
    pub format: Option<&'static Format>,
    pub encoding: Option<&'static Encoding>,
    pub language: Option<&'static Language>,
    pub date_order: Option<DateOrder>,
}

/// The way in which a file's game was chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameChoice {
    /// A record may still turn out to be of another game.
    Detected,
    Forced,
}

/// The file on disk that holds a source.
#[derive(Clone, Debug)]
pub struct DiskFile {
    pub path: PathBuf,
    /// Whether the source is compressed in the file, or is one member of it.
    pub is_packed: bool,
}

pub struct Source {
    pub name: Arc<str>,
    /// The file's place under the path that the user gave.
    pub relative: PathBuf,
    pub origin: Origin,
    /// A stream has no such file, and nor have records that were built.
    pub disk_file: Option<DiskFile>,
    /// The choices with which the file was read.
    pub overrides: Overrides,
    pub format: &'static Format,
    pub game: GameKind,
    pub game_choice: GameChoice,
    /// The language that the user named.
    pub language: Option<&'static Language>,
    /// The order of day and month that the user named.
    pub date_order: Option<DateOrder>,
    /// Each thread that frames or parses the file forks a copy of this.
    pub reader: Box<dyn Parser>,
    /// The file's header, which must come before any record that is copied from it.
    pub header: Vec<u8>,
}

impl Source {
    /// Returns the source of records that were built and not read.
    pub fn standalone(game: GameKind) -> Source {
        let (format, reader) = formats::standalone();
        Source {
            name: "<built>".into(),
            relative: PathBuf::new(),
            origin: Origin::Named,
            disk_file: None,
            overrides: Overrides::default(),
            format,
            game,
            game_choice: GameChoice::Forced,
            language: None,
            date_order: None,
            reader,
            header: Vec::new(),
        }
    }

    /// Says whether the records were built and not read.
    pub fn is_standalone(&self) -> bool {
        self.relative.as_os_str().is_empty()
    }

    /// Returns the file's place under the path that the user gave, or the name of a stream, such as `<moves>`.
    pub fn short_name(&self) -> Cow<'_, str> {
        if self.disk_file.is_none() && self.origin == Origin::Named {
            Cow::Borrowed(&self.name)
        } else {
            self.relative.to_string_lossy()
        }
    }

    /// Names one of the file's records for a message.
    pub fn name_record(&self, number: u64) -> String {
        format!("record {number} in {}", self.name)
    }

    /// Says whether whitespace alone parts the records, so that a typing mistake can split or join them.
    pub fn has_loose_boundaries(&self) -> bool {
        self.format.boundaries == Boundaries::Whitespace
    }

    /// Parses a text as one record of this file.
    pub fn parse(&self, text: &[u8]) -> ParsedRecord {
        let mut record = ParsedRecord { date_order: self.date_order, ..ParsedRecord::default() };
        self.reader.fork().parse(text, ParseOptions::default(), &mut record);
        record
    }
}
