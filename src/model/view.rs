//! A parsed record joined to its source, so that its text can be read.

use std::borrow::Cow;

use super::outcome::RecordedResult;
use super::parsed::ParsedRecord;
use super::span::Span;
use super::tag;
use super::token::{Mapping, Text, Token, TokenKind};
use crate::text::{chars, decode};

/// A record together with the bytes that it was parsed from.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub parsed: &'a ParsedRecord,
    pub source: &'a [u8],
}

impl ParsedRecord {
    #[inline]
    pub fn view<'a>(&'a self, source: &'a [u8]) -> View<'a> {
        View { parsed: self, source }
    }
}

impl<'a> View<'a> {
    #[inline(always)]
    pub fn bytes(self, text: Text) -> &'a [u8] {
        text.resolve(self.source, &self.parsed.scratch)
    }

    pub fn string(self, text: Text) -> Cow<'a, str> {
        decode(self.bytes(text))
    }

    /// Returns the name and value of every tag, in the order of the source.
    pub fn tags(self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        self.parsed.tags.iter().map(move |&(name, value)| (self.string(name), self.string(value)))
    }

    /// Returns the value of the first tag of this name, whatever its case.
    #[inline]
    pub fn tag(self, name: &str) -> Option<Cow<'a, str>> {
        for &(found, value) in &self.parsed.tags {
            // The length is compared first because it is known without looking the text up.
            if found.len() == name.len() && self.bytes(found).eq_ignore_ascii_case(name.as_bytes()) {
                return Some(self.string(value));
            }
        }
        None
    }

    /// Returns the value of the first tag of this name, unless it says only that the value is not known.
    #[inline]
    pub fn known_tag(self, name: &str) -> Option<Cow<'a, str>> {
        self.tag(name).filter(|value| !tag::is_unknown(value))
    }

    /// Returns the `Date` tag, or else `UTCDate`, in whatever spelling it has.
    pub fn date(self) -> Option<Cow<'a, str>> {
        self.known_tag(tag::DATE).or_else(|| self.known_tag(tag::UTC_DATE))
    }

    /// Returns the `Result` tag, or else the text that the result was read from. That is empty if there is none.
    #[inline]
    pub fn written_result(self) -> Cow<'a, str> {
        match self.tag(tag::RESULT) {
            Some(tagged) => tagged,
            None => decode(self.result_text()),
        }
    }

    /// Returns the text that the result was read from. A score has none, since it may be a byte of a binary format.
    #[inline]
    pub fn result_text(self) -> &'a [u8] {
        match self.parsed.result {
            RecordedResult::Score(_) | RecordedResult::Margin(_) | RecordedResult::RawMargin(_) => b"",
            _ => self.source.get(self.parsed.result_span.range()).unwrap_or_default(),
        }
    }

    /// Returns the span of the source that the bytes `start..end` of a token's text came from.
    pub fn locate(self, token: &Token, start: usize, end: usize) -> Span {
        let at = token.at as usize;
        match token.mapping {
            Mapping::Same => Span::new(at + start, at + end),
            Mapping::Folded => Span::new(self.past_characters(at, start), self.past_characters(at, end)),
            Mapping::Packed => Span::new(at + start / 2, at + end.div_ceil(2)),
            Mapping::Whole(len) => Span::new(at, at + usize::from(len)),
        }
    }

    /// Returns the offset in the source that lies `count` characters after `at`.
    fn past_characters(self, at: usize, count: usize) -> usize {
        let len: usize = chars(&self.source[at..]).take(count).map(|(_, width)| width).sum();
        at + len
    }

    /// Returns the span of the source that a whole token came from.
    pub fn span(self, token: &Token) -> Span {
        self.locate(token, 0, token.text.len())
    }

    /// Returns the text of each token that holds moves, those in variations too.
    pub fn words(self) -> impl Iterator<Item = &'a [u8]> {
        let holds_moves = |token: &&Token| matches!(token.kind, TokenKind::Moves | TokenKind::MoveBy(_));
        self.parsed.tokens.iter().filter(holds_moves).map(move |token| self.bytes(token.text))
    }
}
