//! Frames, which tile a file so that every byte is accounted for, and the steps that all framers share.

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
    /// The later bytes of such a record.
    Overflow,
}

impl FrameKind {
    /// Returns a frame of this kind that is `len` bytes long.
    pub fn of(self, len: usize) -> Frame {
        Frame { kind: self, len }
    }

    /// Says whether a frame of this kind counts when records are numbered.
    pub fn is_numbered(self) -> bool {
        matches!(self, FrameKind::Record | FrameKind::Oversize)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub kind: FrameKind,
    pub len: usize,
}

/// The reason why the bytes that a framer is given end where they do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    /// More bytes follow.
    More,
    /// More bytes follow, but these are already as many as a record may have.
    Cap,
    /// The stream broke off here. A record that is plainly complete still counts.
    Cut,
    /// The file ends here.
    Eof,
}

/// The most bytes that a framer looks ahead.
const LOOKAHEAD: usize = 64;

/// Each of these returns `None` if it takes more bytes to tell, so that a framer can pass that on with `?`.
impl End {
    /// Returns `Some` if there are enough bytes to recognise the text at `at`.
    #[inline]
    pub fn sees(self, bytes: &[u8], at: usize) -> Option<()> {
        let is_last = matches!(self, End::Eof | End::Cut);
        (at + LOOKAHEAD <= bytes.len() || is_last).then_some(())
    }

    /// Does as [`End::sees`], but makes do with the bytes that there are once they are as many as a record may have.
    #[inline]
    pub fn sees_or_is_capped(self, bytes: &[u8], at: usize) -> Option<()> {
        if self == End::Cap { Some(()) } else { self.sees(bytes, at) }
    }

    /// Returns the frame of a record that has `len` bytes, or fewer if the file ends within it.
    #[inline]
    pub fn record_of_len(self, bytes: &[u8], len: usize) -> Option<Frame> {
        let len = if bytes.len() < len { self.at_eof(bytes)? } else { len };
        Some(FrameKind::Record.of(len))
    }

    /// Returns the length of `bytes`, if the file really ends there.
    pub fn at_eof(self, bytes: &[u8]) -> Option<usize> {
        (self == End::Eof).then_some(bytes.len())
    }

    /// Returns the line that begins at `start`, if all of it is here.
    #[inline]
    pub fn line(self, bytes: &[u8], start: usize) -> Option<TextLine<'_>> {
        let line = line_at(bytes, start);
        let has_break = line.next > start + line.text.len();
        // A line that reaches the last byte may go on, if only with the LF of a CRLF.
        let is_whole = line.next < bytes.len() || self == End::Eof || (self == End::Cut && has_break);
        is_whole.then_some(line)
    }

    /// Returns the offset after the blank lines that begin at `at`. The indentation of the next line is left to that line.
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
        if next == bytes.len() {
            return Some(next);
        }
        let last_break = bytes[at..next].iter().rposition(|byte| matches!(byte, b'\n' | b'\r'));
        Some(last_break.map_or(at, |last_break| at + last_break + 1))
    }

    /// Returns a frame that reaches to `at` and over the blank lines after it.
    #[inline]
    pub fn close(self, kind: FrameKind, bytes: &[u8], at: usize) -> Option<Frame> {
        Some(kind.of(self.past_blank_lines(bytes, at)?))
    }
}

/// Returns the offset of the second line, if there is one.
pub fn next_line(bytes: &[u8]) -> Option<usize> {
    let next = line_at(bytes, 0).next;
    (next < bytes.len()).then_some(next)
}
