//! The frames of one file, with the limit on the size of a record enforced.

use std::collections::VecDeque;

use crate::formats::{End, Frame, FrameKind, Parser, Skipper};
use crate::model::limits::RECORD_BYTES;
use crate::text::BOM;

/// A format sees a little past the limit on a record, because it finds a record's end by what follows.
pub const MOST_FRAMED_BYTES: usize = RECORD_BYTES + 4096;

/// The mark that begins a record is no longer than this.
const LONGEST_MARK: usize = 64;

pub struct Framer {
    pub parser: Box<dyn Parser>,
    /// The frames at the start of the file that were found on opening it, and have not been given yet.
    preamble: VecDeque<Frame>,
    /// This is `None` unless the next bytes are inside a record that is past the limit.
    overflow: Option<Overflow>,
}

/// The way in which the end of a record that is past the limit is found.
enum Overflow {
    /// The parser looks for the mark that begins the next record.
    ToNextMark,
    Followed(Box<dyn Skipper>),
}

impl Framer {
    /// Returns the framer of a file that begins with `head`, and that `parser` was opened on.
    pub fn new(parser: &dyn Parser, head: &[u8]) -> Framer {
        let mut preamble = VecDeque::from(parser.preamble());
        if head.starts_with(BOM) {
            preamble.push_front(FrameKind::Filler.of(BOM.len()));
        }
        Framer { parser: parser.fork(), preamble, overflow: None }
    }

    #[cfg(any(test, fuzzing))]
    pub fn preamble_len(&self) -> usize {
        self.preamble.iter().map(|frame| frame.len).sum()
    }

    /// Returns the frame that opens `bytes`, or `None` if they do not hold a whole one.
    #[inline]
    pub fn next_frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        if bytes.is_empty() {
            return None;
        }
        if let Some(frame) = self.preamble.pop_front() {
            return Some(frame.kind.of(frame.len.min(bytes.len())));
        }
        if self.overflow.is_some() {
            return self.overflow_frame(bytes, end);
        }
        let is_capped = bytes.len() > MOST_FRAMED_BYTES;
        let bytes = if is_capped { &bytes[..MOST_FRAMED_BYTES] } else { bytes };
        let end = if is_capped { End::Cap } else { end };

        let found = self.parser.frame(bytes, end);
        #[cfg(any(test, fuzzing))]
        assert!(found.map_or(end != End::Eof, |frame| (1..=bytes.len()).contains(&frame.len)), "{found:?}");
        match found {
            Some(frame) if is_oversize(frame, bytes) => Some(FrameKind::Oversize.of(frame.len)),
            Some(frame) => Some(frame.kind.of(frame.len.clamp(1, bytes.len()))),
            None => self.unended_frame(bytes, end),
        }
    }

    /// Returns the frame of bytes in which the format found no end, unless more bytes are needed.
    fn unended_frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        match end {
            End::Eof => Some(FrameKind::Record.of(bytes.len())),
            End::Cap => Some(self.oversize_frame(bytes)),
            End::More | End::Cut => None,
        }
    }

    /// Returns the first part of a record that is past the limit.
    #[cold]
    fn oversize_frame(&mut self, bytes: &[u8]) -> Frame {
        let head = without_last_return(&bytes[..RECORD_BYTES]);
        match self.parser.skipper(bytes) {
            Some(mut skipper) => match skipper.find_end(head) {
                Some(len) => return FrameKind::Oversize.of(len.max(1)),
                None => self.overflow = Some(Overflow::Followed(skipper)),
            },
            None => self.overflow = Some(Overflow::ToNextMark),
        }
        FrameKind::Oversize.of(head.len())
    }

    /// Returns more of a record that is past the limit, up to the place where reading can go on.
    fn overflow_frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        // The mark of the next record may lie across the end of these bytes.
        let before_mark = without_last_return(&bytes[..bytes.len().saturating_sub(LONGEST_MARK)]);
        let part = if end == End::More { before_mark } else { bytes };
        let record_end = match &mut self.overflow {
            Some(Overflow::Followed(skipper)) => skipper.find_end(part),
            _ => self.parser.resume(bytes),
        };
        if let Some(len) = record_end {
            self.overflow = None;
            return Some(FrameKind::Overflow.of(len));
        }
        (!part.is_empty()).then_some(FrameKind::Overflow.of(part.len()))
    }
}

/// Leaves off a last carriage return, so that it stays with the line feed that may follow it.
fn without_last_return(bytes: &[u8]) -> &[u8] {
    bytes.strip_suffix(b"\r").unwrap_or(bytes)
}

/// Says whether a frame is a record that is past the limit, even without the blanks after it.
#[inline]
fn is_oversize(frame: Frame, bytes: &[u8]) -> bool {
    frame.kind == FrameKind::Record
        && frame.len > RECORD_BYTES
        && bytes[..frame.len].trim_ascii_end().len() > RECORD_BYTES
}
