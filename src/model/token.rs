//! The small `Copy` values that a record's movetext is made of.

use super::side::Side;
use super::span::Span;

/// Text that lies in the source, or in the record's scratch buffer if it had to be respelt.
///
/// Both share one range of addresses, with the scratch buffer in its upper half.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Text(Span);

impl Text {
    /// The address of the first byte of the scratch buffer.
    const SCRATCH: usize = 1 << 31;

    #[inline]
    pub fn source(span: Span) -> Text {
        Text(span)
    }

    #[inline]
    pub fn scratch(start: usize, end: usize) -> Text {
        Text(Span::new(start + Text::SCRATCH, end + Text::SCRATCH))
    }

    /// Returns the bytes from `start` up to `end`, counted within this text.
    pub fn slice(self, start: usize, end: usize) -> Text {
        Text(Span::new(self.0.start() + start, self.0.start() + end))
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.end() - self.0.start()
    }

    #[inline(always)]
    pub(super) fn resolve<'a>(self, source: &'a [u8], scratch: &'a [u8]) -> &'a [u8] {
        match self.0.start().checked_sub(Text::SCRATCH) {
            None => &source[self.0.range()],
            Some(start) => &scratch[start..start + self.len()],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// One move, or several with nothing between them. The game splits them.
    Moves,
    /// One move, by a side that the format names.
    MoveBy(Side),
    /// A move number.
    Number,
    /// The points that the move before is said to score. Empty text is zero.
    Points,
    Comment,
    Glyph(u8),
    /// `?` or `??` that is not at the end of a move, and so may stand for a move that could not be read.
    LooseGlyph(u8),
    /// A variation begins. It replaces the move before.
    Open,
    Close,
}

/// The way in which a token's text corresponds to the source bytes that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mapping {
    /// The text is the source, byte for byte.
    Same,
    /// The text has a byte for each character of the source.
    Folded,
    /// The text has two bytes for each byte of the source.
    Packed,
    /// The text corresponds only as a whole, to this many bytes of the source.
    Whole(u8),
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: TokenKind,
    pub text: Text,
    /// The offset in the source at which the token begins.
    pub at: u32,
    pub mapping: Mapping,
}
