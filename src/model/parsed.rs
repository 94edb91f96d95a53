//! The reusable buffers that a format fills, and a view that joins them to their source.

use std::borrow::Cow;

use super::outcome::RecordedResult;
use super::tag;
use super::token::{Mapping, Text, Token, TokenKind};
use crate::model::limits::TAG_BYTES;
use crate::model::{Code, Faults, Span};
use crate::text::{chars, decode};

/// How literally a record's moves are to be taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Leniency {
    #[default]
    Exact,
    /// Typed from a score sheet: a move may leave out what the board makes obvious.
    Typed,
}

/// One parsed record. It is cleared and reused, so that parsing allocates nothing.
#[derive(Clone, Debug, Default)]
pub struct ParsedRecord {
    pub tags: Vec<(Text, Text)>,
    pub tokens: Vec<Token>,
    pub scratch: Vec<u8>,
    /// The name of the game, if the record gives it, and where.
    pub game: Option<(Text, Span)>,
    /// The start position, if one is given, and where.
    pub start: Option<(Text, Span)>,
    pub variant: Option<(Text, Span)>,
    pub result: RecordedResult,
    pub result_span: Span,
    pub leniency: Leniency,
    /// Where it stops with no terminator, if only a finished board can show that nothing was cut off.
    pub open_end: Option<Span>,
    /// What the parser found. After an error, the tokens before it still stand.
    pub faults: Faults,
}

impl ParsedRecord {
    #[inline]
    pub fn clear(&mut self) {
        self.tags.clear();
        self.tokens.clear();
        self.scratch.clear();
        self.faults.clear();
        (self.game, self.start, self.variant) = (None, None, None);
        (self.result, self.result_span) = (RecordedResult::Nothing, Span::default());
        (self.leniency, self.open_end) = (Leniency::Exact, None);
    }

    /// Shrinks the buffers after an unusually large record.
    pub fn shrink(&mut self) {
        const KEPT: usize = 1 << 14;
        self.clear();
        self.tags.shrink_to(KEPT);
        self.tokens.shrink_to(KEPT);
        self.scratch.shrink_to(KEPT);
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
        let (text, at) = (Text::source(span), span.start() as u32);
        self.tokens.push(Token { kind, text, at, mapping: Mapping::Same });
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
            return self.fault(Code::LimitExceeded, message, span);
        }
        self.tags.push((name, value));
    }

    /// Gives the first tag of this name a new value, or else adds it.
    pub fn replace_tag(&mut self, source: &[u8], name: &str, value: Text, span: Span) {
        match self.tags.iter().position(|&(found, _)| self.view(source).bytes(found) == name.as_bytes()) {
            Some(place) => self.tags[place].1 = value,
            None => {
                let name = self.store(name);
                self.push_tag(name, value, span);
            }
        }
    }

    /// Adds a tag whose name and value are both respelt.
    #[inline]
    pub fn store_tag(&mut self, name: impl AsRef<[u8]>, value: impl AsRef<[u8]>, span: Span) {
        let (name, value) = (self.store(name), self.store(value));
        self.push_tag(name, value, span);
    }

    #[inline]
    pub fn set_result(&mut self, result: RecordedResult, span: Span) {
        (self.result, self.result_span) = (result, span);
    }

    #[cold]
    pub fn fault(&mut self, code: Code, message: impl Into<String>, span: Span) {
        self.faults.push(code.because(message).at(span));
    }

    #[inline]
    pub fn view<'a>(&'a self, source: &'a [u8]) -> View<'a> {
        View { parsed: self, source }
    }
}

/// A record together with the bytes that it was parsed from.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub parsed: &'a ParsedRecord,
    pub source: &'a [u8],
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn bytes(self, text: Text) -> &'a [u8] {
        text.resolve(self.source, &self.parsed.scratch)
    }

    pub fn string(self, text: Text) -> Cow<'a, str> {
        decode(self.bytes(text))
    }

    /// Every tag, in source order.
    pub fn tags(self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        self.parsed.tags.iter().map(move |&(name, value)| (self.string(name), self.string(value)))
    }

    /// The first tag of this name, in any case.
    #[inline]
    pub fn tag(self, name: &str) -> Option<Cow<'a, str>> {
        let is_named = |found: Text| {
            found.len() == name.len() && self.bytes(found).eq_ignore_ascii_case(name.as_bytes())
        };
        let &(_, value) = self.parsed.tags.iter().find(|&&(found, _)| is_named(found))?;
        Some(self.string(value))
    }

    /// The first tag of this name, unless it says only that its value is not known.
    #[inline]
    pub fn known_tag(self, name: &str) -> Option<Cow<'a, str>> {
        self.tag(name).filter(|value| !tag::is_unknown(value))
    }

    /// The `Date` tag, or else `UTCDate`, in whatever spelling it has.
    pub fn date(self) -> Option<Cow<'a, str>> {
        self.known_tag(tag::DATE).or_else(|| self.known_tag(tag::UTC_DATE))
    }

    /// The source bytes behind the bytes `start..end` of a token's text.
    pub fn locate(self, token: &Token, start: usize, end: usize) -> Span {
        let at = token.at as usize;
        let widths = |count| chars(&self.source[at..]).take(count).map(|(_, n)| n).sum::<usize>();
        match token.mapping {
            Mapping::Same => Span::new(at + start, at + end),
            Mapping::Folded => Span::new(at + widths(start), at + widths(end)),
            Mapping::Packed => Span::new(at + start / 2, at + end.div_ceil(2)),
            Mapping::Whole(len) => Span::new(at, at + usize::from(len)),
        }
    }

    /// The source bytes behind a whole token.
    pub fn span(self, token: &Token) -> Span {
        self.locate(token, 0, token.text.len())
    }

    /// The text of each token that holds moves, those in variations too.
    pub fn words(self) -> impl Iterator<Item = &'a [u8]> {
        let holds_moves = |kind| matches!(kind, TokenKind::Moves | TokenKind::MoveBy(_));
        let tokens = self.parsed.tokens.iter().filter(move |token| holds_moves(token.kind));
        tokens.map(move |token| self.bytes(token.text))
    }
}
