//! The reusable buffers that a format fills with one record.

use super::code::Code;
use super::fault::Faults;
use super::limits::TAG_BYTES;
use super::options::DateOrder;
use super::outcome::RecordedResult;
use super::span::Span;
use super::token::{Mapping, Text, Token, TokenKind};

/// Says how literally a record's moves are to be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Leniency {
    #[default]
    Exact,
    /// The record was typed from a score sheet, so a move may leave out what the board makes obvious.
    Typed,
}

/// One parsed record. It is cleared and reused, so that parsing allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct ParsedRecord {
    /// The name and the value of each tag.
    pub tags: Vec<(Text, Text)>,
    pub tokens: Vec<Token>,
    /// The text that does not stand in the source as it is needed.
    pub scratch: Vec<u8>,
    /// The name of the game, if the record gives it, and where.
    pub game: Option<(Text, Span)>,
    /// The start position, if one is given, and where.
    pub start: Option<(Text, Span)>,
    pub variant: Option<(Text, Span)>,
    pub result: RecordedResult,
    pub result_span: Span,
    pub leniency: Leniency,
    /// The place where the record stops with no terminator, if only a finished board can show that nothing was cut off.
    pub open_end: Option<Span>,
    /// The faults that the parser found. After an error, the tokens before it still stand.
    pub faults: Faults,
    /// The order that the user has named for the dates of the record's file. Clearing the record keeps it.
    pub date_order: Option<DateOrder>,
}

impl ParsedRecord {
    #[inline]
    pub fn clear(&mut self) {
        self.tags.clear();
        self.tokens.clear();
        self.scratch.clear();
        self.faults.clear();
        self.game = None;
        self.start = None;
        self.variant = None;
        self.result = RecordedResult::Nothing;
        self.result_span = Span::default();
        self.leniency = Leniency::Exact;
        self.open_end = None;
    }

    /// Shrinks the buffers after an unusually large record.
    pub fn shrink(&mut self) {
        const KEPT_CAPACITY: usize = 1 << 14;
        self.clear();
        self.tags.shrink_to(KEPT_CAPACITY);
        self.tokens.shrink_to(KEPT_CAPACITY);
        self.scratch.shrink_to(KEPT_CAPACITY);
    }

    /// Says whether the record has a variation. Unlike its replay, this knows it however little was asked to be parsed.
    #[inline]
    pub fn has_variations(&self) -> bool {
        self.tokens.iter().any(|token| token.kind == TokenKind::Open)
    }

    /// Copies text that is not in the source into the record.
    #[inline]
    pub fn store(&mut self, text: impl AsRef<[u8]>) -> Text {
        let start = self.scratch.len();
        self.scratch.extend_from_slice(text.as_ref());
        Text::scratch(start, self.scratch.len())
    }

    /// Adds a token that stands in the source as it is.
    #[inline(always)]
    pub fn push(&mut self, kind: TokenKind, span: Span) {
        let text = Text::source(span);
        self.tokens.push(Token { kind, text, at: span.start() as u32, mapping: Mapping::Same });
    }

    /// Adds a token whose text was respelt from the source bytes at `span`.
    pub fn push_stored(&mut self, kind: TokenKind, text: impl AsRef<[u8]>, span: Span) {
        let text = self.store(text);
        let mapping = Mapping::Whole(u8::try_from(span.range().len()).unwrap_or(u8::MAX));
        self.tokens.push(Token { kind, text, at: span.start() as u32, mapping });
    }

    /// Adds a tag that was found at `span`.
    #[inline]
    pub fn push_tag(&mut self, name: Text, value: Text, span: Span) {
        if name.len() + value.len() > TAG_BYTES {
            let message = format!("this tag is past the limit of {} MiB", TAG_BYTES >> 20);
            self.fault(Code::LimitExceeded, message, span);
            return;
        }
        self.tags.push((name, value));
    }

    /// Gives the first tag of this name a new value, or else adds it.
    pub fn replace_tag(&mut self, source: &[u8], name: &str, value: Text, span: Span) {
        for (found, old_value) in &mut self.tags {
            if found.resolve(source, &self.scratch) == name.as_bytes() {
                *old_value = value;
                return;
            }
        }
        let name = self.store(name);
        self.push_tag(name, value, span);
    }

    /// Adds a tag whose name and value are both respelt.
    #[inline]
    pub fn store_tag(&mut self, name: impl AsRef<[u8]>, value: impl AsRef<[u8]>, span: Span) {
        let name = self.store(name);
        let value = self.store(value);
        self.push_tag(name, value, span);
    }

    #[inline]
    pub fn set_result(&mut self, result: RecordedResult, span: Span) {
        self.result = result;
        self.result_span = span;
    }

    #[cold]
    pub fn fault(&mut self, code: Code, message: impl Into<String>, span: Span) {
        self.faults.push(code.because(message).at(span));
    }
}
