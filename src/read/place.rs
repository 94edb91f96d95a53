//! The place of a frame in its file. Lines and columns are counted only for a problem.

use std::cell::Cell;
use std::sync::Arc;

use super::source::Source;
use crate::model::{Code, Fault, Location, Problem, Span};
use crate::text::{Cursor, quoted, trim};

/// Finds the lines and columns of offsets in a chunk. It is quickest when they are asked for in order.
pub struct Locator<'a> {
    bytes: &'a [u8],
    start: Landmark,
    last_found: Cell<Landmark>,
}

/// An offset in a chunk whose place in the file is known.
#[derive(Clone, Copy)]
struct Landmark {
    offset: usize,
    cursor: Cursor,
}

impl<'a> Locator<'a> {
    pub fn new(bytes: &'a [u8], start: Cursor) -> Locator<'a> {
        let start = Landmark { offset: 0, cursor: start };
        Locator { bytes, start, last_found: Cell::new(start) }
    }

    fn cursor_at(&self, offset: usize) -> Cursor {
        let last = self.last_found.get();
        let from = if last.offset <= offset { last } else { self.start };
        let cursor = from.cursor.after(&self.bytes[from.offset..offset]);
        self.last_found.set(Landmark { offset, cursor });
        cursor
    }
}

/// The beginning of a frame.
#[derive(Clone, Copy)]
pub(super) enum FrameStart<'a> {
    Known(Cursor),
    InChunk { locator: &'a Locator<'a>, offset: usize },
}

/// A frame in its file.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub source: &'a Arc<Source>,
    /// The record's number. Text between records has the number of the next one.
    pub number: u64,
    pub text: &'a [u8],
    /// Whether the frame just before this one is a record.
    pub follows_record: bool,
    pub(super) start: FrameStart<'a>,
}

impl Place<'_> {
    /// Names the record for a message, as in "record 3 in games.pgn".
    pub fn record_name(&self) -> String {
        self.source.name_record(self.number)
    }

    /// Returns the place in the file of the frame's first byte.
    pub fn cursor(&self) -> Cursor {
        match self.start {
            FrameStart::Known(cursor) => cursor,
            FrameStart::InChunk { locator, offset } => locator.cursor_at(offset),
        }
    }

    /// Returns the place in the file at which a span of the frame begins.
    pub fn location(&self, span: Span) -> Location {
        let before = &self.text[..span.start().min(self.text.len())];
        let cursor = self.cursor().after(before);
        if self.source.format.is_binary() {
            Location::Binary { offset: cursor.offset }
        } else {
            Location::Text { line: cursor.line, column: cursor.column }
        }
    }

    /// Places a fault of this frame in the file.
    pub fn problem(&self, fault: Fault) -> Problem {
        Problem {
            location: self.location(fault.span),
            fault,
            file: self.source.name.clone(),
            record: self.number,
            numbered_move: None,
        }
    }

    /// Returns the warning for a frame that is passed over.
    pub fn skipped(&self) -> Problem {
        if let Some(fault) = self.source.reader.dropped_field(self.text) {
            return self.problem(fault);
        }
        let trimmed = trim(self.text);
        // A frame of nothing but blanks is shown by those of them that are not ASCII.
        let shown = if trimmed.is_empty() { self.text.trim_ascii() } else { trimmed };
        let message = format!("{} is not part of any record, so it is passed over", quoted(shown));
        self.problem(Code::SkippedText.because(message).at(Span::of(shown, self.text)))
    }
}
