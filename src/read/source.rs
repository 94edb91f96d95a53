//! A file whose format and game are known.

use std::path::PathBuf;
use std::sync::Arc;

use encoding_rs::Encoding;

use super::input_file::Origin;
use crate::formats;
use crate::formats::{Format, Parser};
use crate::games::{GameKind, Language};
use crate::model::{ParseOptions, ParsedRecord};

/// The user's choices, which override detection.
#[derive(Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub game: Option<GameKind>,
    pub format: Option<&'static Format>,
    pub encoding: Option<&'static Encoding>,
    pub language: Option<&'static Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// A record may still turn out to be of another game.
    Detected,
    Forced,
}

pub struct Source {
    pub name: Arc<str>,
    /// Its place under the path that the user gave.
    pub relative: PathBuf,
    pub origin: Origin,
    pub format: &'static Format,
    pub game: GameKind,
    pub choice: Choice,
    /// The language that the user named.
    pub language: Option<&'static Language>,
    /// Each thread that frames or parses the file forks a copy of this.
    pub reader: Box<dyn Parser>,
    /// The file's header, which must come before any record that is copied from it.
    pub header: Vec<u8>,
}

impl Source {
    /// The source of records that were built and not read.
    pub fn standalone(game: GameKind) -> Source {
        let (format, reader) = formats::standalone();
        let (name, choice) = ("<built>".into(), Choice::Forced);
        Source {
            name,
            relative: PathBuf::new(),
            origin: Origin::Named,
            language: None,
            format,
            game,
            choice,
            reader,
            header: Vec::new(),
        }
    }

    /// Parses a text as one record of this file.
    pub fn parse(&self, text: &[u8]) -> ParsedRecord {
        let mut record = ParsedRecord::default();
        self.reader.fork().parse(text, ParseOptions::default(), &mut record);
        record
    }
}
