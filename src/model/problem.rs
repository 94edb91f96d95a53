//! A fault placed in its file. It owns its data, because the input is streamed and cannot be read again.

use std::fmt;
use std::sync::Arc;

use super::code::Severity;
use super::fault::Fault;
use crate::text::printable;

/// The place of a problem in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Location {
    /// A place in a text file.
    Text {
        /// The line, counted from 1.
        line: u64,
        /// The column, counted in characters from 1.
        column: u64,
    },
    /// A place in a binary file.
    Binary {
        /// The number of bytes from the start of the decompressed file.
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
    /// The name of its move, in a game that does not number moves by the ply.
    pub(crate) numbered_move: Option<Box<str>>,
}

impl Problem {
    /// Returns the stable code, such as `illegal-move`.
    pub fn code(&self) -> &'static str {
        self.fault.code.name()
    }

    /// Says whether the problem is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.fault.code.severity()
    }

    /// Returns the reason, in the game's own terms. The wording may change between releases.
    pub fn message(&self) -> &str {
        &self.fault.message
    }

    /// Returns the move that the problem is about, counted from 1 on the main line.
    pub fn ply(&self) -> Option<usize> {
        self.fault.ply
    }

    /// Returns the place of the problem in its file.
    pub fn location(&self) -> Location {
        self.location
    }

    /// Names the record and any move: "record 3, move 17".
    pub(crate) fn whereabouts(&self) -> String {
        match (self.fault.ply_in_own_line(), &self.numbered_move) {
            (Some(_), Some(numbered)) => format!("record {}, {numbered}", self.record),
            (Some(ply), None) => format!("record {}, move {ply}", self.record),
            (None, _) => format!("record {}", self.record),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = printable(&self.file);
        let severity = self.severity().name();
        let code = self.code();
        let message = printable(self.message());
        write!(f, "{file}:{}: {severity}[{code}]: {message} ({})", self.location, self.whereabouts())
    }
}
