//! The description of a format, and the parser that it opens for each file.

use super::encoder::Writing;
use super::frame::{End, Frame, next_line};
use super::sample::Sample;
use crate::games::GameKind;
use crate::model::{Fault, ParseOptions, ParsedRecord, Span};

/// A format's confidence that a file is one of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Confidence {
    No,
    /// The file has plain moves. Replay decides between the formats that say this.
    Maybe,
    Likely,
    Sure,
}

impl Confidence {
    /// Returns this confidence if the condition holds, and [`Confidence::No`] if not.
    pub fn when(self, condition: bool) -> Confidence {
        if condition { self } else { Confidence::No }
    }
}

#[derive(Clone, Copy)]
pub enum Medium {
    Text {
        /// The text that a record must end with before another can follow it.
        gap: &'static str,
    },
    Binary {
        /// Changes a header so that it declares this many records.
        recount: fn(&mut [u8], u32),
    },
}

/// The way in which records are separated. With whitespace alone, a typing mistake can split or join them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boundaries {
    Marked,
    Whitespace,
}

/// A change to the text of a record, which repair may try.
pub struct Rewrite {
    pub span: Span,
    pub new: String,
    /// The change in words.
    pub change: String,
}

/// A format of records, with the functions that recognise, open and write its files.
pub struct Format {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub extension: Option<&'static str>,
    /// The extensions of the files that belong beside it and hold no records.
    pub companions: &'static [&'static str],
    /// The games that it holds, with their variants. If a record fits two equally well, the earlier is chosen.
    pub games: &'static [GameKind],
    pub medium: Medium,
    /// Whether its bytes above ASCII are data, which no guess at an encoding may change.
    pub has_own_encoding: bool,
    pub boundaries: Boundaries,
    /// Says how likely a file is to be in this format.
    pub sniff: fn(&Sample) -> Confidence,
    /// Reads any file header. The error says why the file is not in this format.
    pub open: fn(&Sample) -> Result<Box<dyn Parser>, String>,
    pub writing: Option<Writing>,
    /// Proposes changes to a record that could not be parsed. Repair takes one if it alone makes the record valid.
    pub rewrites: fn(&[u8]) -> Vec<Rewrite>,
}

impl Format {
    /// Describes a text format with a record on each line. The description is to be finished with struct update syntax.
    pub const fn text(
        name: &'static str,
        games: &'static [GameKind],
        sniff: fn(&Sample) -> Confidence,
        open: fn(&Sample) -> Result<Box<dyn Parser>, String>,
    ) -> Format {
        Format {
            name,
            aliases: &[],
            extension: None,
            companions: &[],
            games,
            has_own_encoding: false,
            medium: Medium::Text { gap: "\n" },
            boundaries: Boundaries::Marked,
            sniff,
            open,
            writing: None,
            rewrites: |_| Vec::new(),
        }
    }

    /// Says whether the format's extension is used for records alone, so that such a file is never skipped.
    pub fn owns_extension(&self) -> bool {
        self.extension.is_some_and(|extension| !matches!(extension, "txt" | "csv" | "jsonl" | "npy"))
    }

    pub fn holds(&self, game: GameKind) -> bool {
        self.games.contains(&game.base())
    }

    pub fn is_binary(&self) -> bool {
        matches!(self.medium, Medium::Binary { .. })
    }
}

impl PartialEq for Format {
    fn eq(&self, other: &Format) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Format {}

impl std::fmt::Debug for Format {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name)
    }
}

/// Reads one file. One copy finds where records end, and others parse them.
pub trait Parser: Send + Sync {
    /// Returns a copy for another thread.
    fn fork(&self) -> Box<dyn Parser>;

    /// Returns the frames at the very start of the file that were read on opening it.
    fn preamble(&self) -> Vec<Frame> {
        Vec::new()
    }

    /// Returns the frame that opens `bytes`, which is not empty. It finds the end and parses nothing.
    ///
    /// Returns `None` if it takes more bytes to tell, which cannot be the answer at [`End::Eof`].
    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame>;

    /// Returns the offset at which reading can go on, in bytes that begin inside a record that was too large.
    fn resume(&self, bytes: &[u8]) -> Option<usize> {
        next_line(bytes)
    }

    /// Returns a skipper for a record that is too large and opens with `head`, if [`Parser::resume`] will not do.
    fn skipper(&self, _head: &[u8]) -> Option<Box<dyn Skipper>> {
        None
    }

    /// Fills a cleared record from its frame, stopping at the first error.
    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord);

    /// Returns a note for the user about the files that belong beside this one.
    fn folder_note(&self) -> Option<String> {
        None
    }

    /// Returns the text that must be put after a copied record, if the next frame could otherwise be read as more of it.
    fn closing(&self, _record: &[u8]) -> Option<Closing> {
        None
    }

    /// Returns the text to copy in place of a record that is not well formed outside its file.
    fn standing_alone(&self, _record: &[u8]) -> Option<Vec<u8>> {
        None
    }

    /// Returns the warning for a frame that is passed over, if it is a field of the file and not stray text.
    fn dropped_field(&self, _skipped: &[u8]) -> Option<Fault> {
        None
    }

    /// Describes how the records are laid out. Those of two files can share one only if this and their headers agree.
    fn layout(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Says whether the frames so far have opened a list of records and not closed it.
    fn is_unclosed(&self) -> bool {
        false
    }

    /// Returns the number of records that the header promises.
    fn declared_records(&self) -> Option<u64> {
        None
    }
}

/// Follows a record that is too large to be held, in a format where only its syntax shows its end.
pub trait Skipper: Send + Sync {
    /// Takes the next bytes of the record, from its first on, and returns the offset of its end if that is in them.
    fn find_end(&mut self, bytes: &[u8]) -> Option<usize>;
}

/// Text that ends a record for certain.
pub struct Closing {
    pub text: Vec<u8>,
    /// The text is not needed before a frame that opens with this byte.
    pub unless_before: Option<u8>,
}

/// A parser that needs to know nothing about its file.
#[derive(Clone, Copy)]
pub struct Stateless {
    pub frame: fn(&[u8], End) -> Option<Frame>,
    pub resume: fn(&[u8]) -> Option<usize>,
    pub parse: fn(&[u8], ParseOptions, &mut ParsedRecord),
}

impl Parser for Stateless {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(*self)
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        (self.frame)(bytes, end)
    }

    fn resume(&self, bytes: &[u8]) -> Option<usize> {
        (self.resume)(bytes)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        (self.parse)(source, options, record);
    }
}
