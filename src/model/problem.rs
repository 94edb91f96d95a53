//! A fault placed in its file. It owns its data, because the input is streamed and cannot be read again.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use memchr::{memchr2, memrchr2};

use super::code::Severity;
use super::fault::Fault;
use crate::text::{chars, printable};

/// Where in a file a problem is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Location {
    /// In a text format.
    Text {
        /// Counted from 1.
        line: u64,
        /// Counted in characters from 1.
        column: u64,
    },
    /// In a binary format.
    Binary {
        /// Bytes from the start of the decompressed file.
        offset: u64,
    },
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Location::Text { line, column } => write!(f, "{line}:{column}"),
            Location::Binary { offset } => write!(f, "offset {offset}"),
        }
    }
}

/// Something wrong with a record: what, where and why.
///
/// It displays as `file:line:column: error[code]: message`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub(crate) fault: Fault,
    pub(crate) file: Arc<str>,
    pub(crate) record: u64,
    pub(crate) location: Location,
    /// Its move, in a game that does not number moves by the ply.
    pub(crate) numbered_move: Option<Box<str>>,
}

impl Problem {
    /// The stable code, such as `illegal-move`.
    pub fn code(&self) -> &'static str {
        self.fault.code.name()
    }

    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.fault.code.severity()
    }

    /// The reason, in the game's own terms. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.fault.message
    }

    /// The move that it is about, counted from 1 on the main line.
    pub fn ply(&self) -> Option<usize> {
        self.fault.ply
    }

    /// Where it is in the file.
    pub fn location(&self) -> Location {
        self.location
    }

    /// "record 3, move 17".
    pub(crate) fn whereabouts(&self) -> String {
        match (self.ply(), &self.numbered_move) {
            (Some(_), Some(numbered)) => format!("record {}, {numbered}", self.record),
            (Some(ply), None) => format!("record {}, move {ply}", self.record),
            (None, _) => format!("record {}", self.record),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, message) = (printable(&self.file), printable(self.message()));
        let (severity, code) = (self.severity().name(), self.code());
        write!(f, "{file}:{}: {severity}[{code}]: {message} ({})", self.location, self.whereabouts())
    }
}

/// The part of a source line around a fault, safe to print.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub text: String,
    /// The bytes of `text` to underline.
    pub marked: Range<usize>,
}

impl Excerpt {
    /// Characters kept before, in and after the marked part.
    const ROOM: [usize; 3] = [44, 40, 20];

    pub fn new(source: &[u8], marked: Range<usize>) -> Excerpt {
        let start = marked.start.min(source.len());
        let line_start = memrchr2(b'\n', b'\r', &source[..start]).map_or(0, |at| at + 1);
        let line_end = memchr2(b'\n', b'\r', &source[start..]).map_or(source.len(), |n| start + n);
        let end = marked.end.clamp(start, line_end);
        let shown = |bytes| chars(bytes).map(|(found, _)| found).filter(|&c| c != '\u{FEFF}');

        let before: Vec<char> = shown(&source[line_start.max(start.saturating_sub(400))..start]).collect();
        let hidden = before.len().saturating_sub(Self::ROOM[0]);
        let mut text = String::from(if hidden > 0 { "..." } else { "" });
        text += &printable(&before[hidden..].iter().collect::<String>());

        let from = text.len();
        let mut inside = shown(&source[start..end]);
        text += &printable(&inside.by_ref().take(Self::ROOM[1]).collect::<String>());
        let marked = from..text.len();

        let mut after = inside.chain(shown(&source[end..line_end]));
        text += &printable(&after.by_ref().take(Self::ROOM[2]).collect::<String>());
        text += if after.next().is_some() { "..." } else { "" };
        Excerpt { text, marked }
    }
}
