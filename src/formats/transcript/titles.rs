//! The lines that stand between transcripts or above them: titles, rules, comments and headings.

use crate::formats::syntax::pasted::heading_len;
use crate::formats::syntax::shape::{Shape, opens_with_move, shape};
use crate::formats::{End, Frame, FrameKind};
use crate::text::TextLine;

/// Returns the first line of a frame, or the line after it if it is a heading above moves.
#[inline]
pub fn line_after_heading(bytes: &[u8], end: End) -> Option<TextLine<'_>> {
    let holds_moves = |line: &[u8]| matches!(shape(line), Shape::Moves(1..));
    let start = if opens_with_move(bytes) { 0 } else { heading_len(bytes, end, holds_moves)? };
    end.line(bytes, start)
}

/// The state that decides whether the next line of prose is a title, or a damaged record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Titles {
    /// No record has been seen yet, so prose is a title.
    #[default]
    First,
    /// The file opened with a title, so any record may have one.
    Anywhere,
    /// A blank line followed the last record, so prose is a title.
    AfterBlank,
    /// The last record was on the line before, so prose is a damaged record.
    NotHere,
}

impl Titles {
    /// Returns the kind of frame that a line opens.
    #[inline]
    pub fn kind_of(self, line: &[u8]) -> FrameKind {
        if opens_with_move(line) {
            return FrameKind::Record;
        }
        match shape(line) {
            Shape::Blank | Shape::Comment => FrameKind::Filler,
            Shape::Rule => FrameKind::Skipped,
            Shape::Prose if self != Titles::NotHere => FrameKind::Skipped,
            _ => FrameKind::Record,
        }
    }

    /// Moves past a frame.
    #[inline]
    pub fn pass(&mut self, frame: Frame) {
        match frame.kind {
            FrameKind::Skipped if *self == Titles::First => *self = Titles::Anywhere,
            FrameKind::Record if *self != Titles::Anywhere => *self = Titles::NotHere,
            _ => {}
        }
    }

    /// Moves past the blank line that follows a record.
    #[inline]
    pub fn pass_blank_line(&mut self) {
        if *self == Titles::NotHere {
            *self = Titles::AfterBlank;
        }
    }
}
