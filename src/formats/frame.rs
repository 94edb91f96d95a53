//! Frames, which tile a file so that every byte is accounted for, and what all framers do alike.

use crate::text::{TextLine, blank_len, line_at};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrameKind {
    /// A record, with the blank lines after it.
    Record,
    /// The file's header, which must come before any record that is copied from it.
    Header,
    /// Blanks, comment lines and punctuation between records.
    Filler,
    /// Other text between records, which gets a warning.
    Skipped,
    /// The first bytes of a record that is past the size limit.
    Oversize,
    /// More of that record.
    Overflow,
}

impl FrameKind {
    pub fn of(self, len: usize) -> Frame {
        Frame { kind: self, len }
    }

    pub fn is_numbered(self) -> bool {
        matches!(self, FrameKind::Record | FrameKind::Oversize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub kind: FrameKind,
    pub len: usize,
}

/// What lies past the bytes that a framer is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    More,
    /// More, but these bytes are already as many as a record may have.
    Cap,
    /// The stream broke off here. A record that is plainly complete still counts.
    Cut,
    Eof,
}

/// The most bytes that a framer looks ahead.
const LOOKAHEAD: usize = 64;

impl End {
    /// `Some` if what stands at `at` can be recognised from these bytes.
    #[inline]
    pub fn sees(self, bytes: &[u8], at: usize) -> Option<()> {
        (at + LOOKAHEAD <= bytes.len() || matches!(self, End::Eof | End::Cut)).then_some(())
    }

    /// The length of `bytes`, if the file really ends there.
    pub fn at_eof(self, bytes: &[u8]) -> Option<usize> {
        (self == End::Eof).then_some(bytes.len())
    }

    /// The line that begins at `start`, if all of it is here.
    #[inline]
    pub fn line(self, bytes: &[u8], start: usize) -> Option<TextLine<'_>> {
        let line = line_at(bytes, start);
        let is_ended = line.next > start + line.text.len();
        (line.next < bytes.len() || self == End::Eof || (self == End::Cut && is_ended)).then_some(line)
    }

    /// Past the blank lines from `at`. The indentation of the next line is left to that line.
    #[inline]
    pub fn past_blank_lines(self, bytes: &[u8], at: usize) -> Option<usize> {
        if bytes.get(at).is_some_and(u8::is_ascii_graphic) {
            return Some(at);
        }
        let next = at + blank_len(&bytes[at..]);
        if self == End::Cap {
            return Some(next);
        }
        self.sees(bytes, next)?;
        let line_start = bytes[at..next].iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
        Some(if next == bytes.len() { next } else { line_start.map_or(at, |last| at + last + 1) })
    }

    /// A frame that reaches to `at` and over the blank lines after it.
    #[inline]
    pub fn close(self, kind: FrameKind, bytes: &[u8], at: usize) -> Option<Frame> {
        Some(kind.of(self.past_blank_lines(bytes, at)?))
    }
}

/// Where the second line begins, if there is one.
pub fn next_line(bytes: &[u8]) -> Option<usize> {
    Some(line_at(bytes, 0).next).filter(|&next| next < bytes.len())
}
