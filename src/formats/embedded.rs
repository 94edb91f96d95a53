//! The moves in a cell of a table or a string of JSON: a transcript, a list as Python prints it, Othello's squares
//! as numbers, or a whole PGN game.

use super::othello::numbers;
use super::pgn;
use super::syntax::shape::shape;
use super::syntax::transcript;
use crate::model::{ParseOptions, ParsedRecord, Span, Text, View};
use crate::text::{lines, trim};

/// A whole game is surely moves, so it counts for this many even if its first line has fewer.
const FEWEST_MOVES_OF_WHOLE_GAME: usize = 3;
/// One number may be a legal move by chance, so it takes this many to count as moves.
const FEWEST_NUMBERED_MOVES: usize = 2;

/// The bytes that one character of a field takes.
pub struct Width {
    /// The bytes in the source, where the character may be escaped.
    pub in_source: usize,
    pub in_text: usize,
}

/// A cell or a string that holds moves.
pub struct EmbeddedMoves<'a> {
    /// The field as it stands in the source, of which it must be a slice.
    pub written: &'a [u8],
    /// The field without its escapes.
    pub text: &'a [u8],
    /// Measures the first character of a part of `written`.
    pub first_width: fn(&[u8]) -> Width,
}

/// Says whether a text opens with PGN's tags.
pub fn is_whole_game(text: &[u8]) -> bool {
    pgn::tag_pair::opens(trim(text))
}

/// Returns a list such as `['e4', 'e5']` with blanks in place of its brackets and quotes, or `None` for other text.
fn unbracketed_list(text: &[u8]) -> Option<Vec<u8>> {
    let is_list = matches!(trim(text), [b'[', .., b']']) && !is_whole_game(text);
    if !is_list {
        return None;
    }
    Some(text.iter().map(|&byte| if b"[]'\"".contains(&byte) { b' ' } else { byte }).collect())
}

/// Estimates the number of moves in a field, if it is mostly moves.
pub fn count_moves(text: &[u8]) -> Option<usize> {
    if is_whole_game(text) {
        return Some(moves_on_first_line_after_tags(text).max(FEWEST_MOVES_OF_WHOLE_GAME));
    }
    if let Some(moves @ FEWEST_NUMBERED_MOVES..) = numbers::count_moves_in_field(text) {
        return Some(moves);
    }
    let list = unbracketed_list(text);
    shape(list.as_deref().unwrap_or(text)).moves()
}

/// Parses a text that has no escapes as a record of its own, if it is mostly moves.
pub fn parse_as_moves(text: &[u8]) -> Option<ParsedRecord> {
    count_moves(text)?;
    let field = EmbeddedMoves { written: text, text, first_width: |_| Width { in_source: 1, in_text: 1 } };
    let mut record = ParsedRecord::default();
    field.parse(text, ParseOptions::default(), &mut record);
    Some(record)
}

fn moves_on_first_line_after_tags(game: &[u8]) -> usize {
    for line in lines(game) {
        let text = trim(line.text);
        if !text.is_empty() && !text.starts_with(b"[") {
            return shape(text).moves().unwrap_or(0);
        }
    }
    0
}

impl EmbeddedMoves<'_> {
    /// Adds the field's moves, and any tags and result among them, to the record that is being parsed from `source`.
    pub fn parse(&self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        if numbers::read_field(self.written, source, record) {
            return;
        }
        let is_game = is_whole_game(self.text);
        let list = unbracketed_list(self.text);
        if self.written == self.text && !is_game && list.is_none() {
            transcript::parse_part(source, self.written, options, record);
            return;
        }

        // The text is parsed as a record of its own, whose spans must then be led back to the source.
        let text = list.as_deref().unwrap_or(self.text);
        let mut inner = ParsedRecord::default();
        if is_game {
            pgn::parse::parse(text, options, &mut inner);
        } else {
            transcript::parse(text, options, &mut inner);
        }
        let offsets = SourceOffsets::new(self, source);
        copy_contents(inner.view(text), &offsets, source, record);
        inner.faults.relocate(|span| offsets.locate(span));
        record.faults.include(&inner.faults);
    }
}

/// The offset in the source of each byte of a field's text.
struct SourceOffsets {
    offsets: Vec<u32>,
    /// The offset at which the field ends.
    end: usize,
}

impl SourceOffsets {
    fn new(field: &EmbeddedMoves, source: &[u8]) -> SourceOffsets {
        let mut offsets = Vec::with_capacity(field.text.len() + 1);
        let mut rest = field.written;
        while !rest.is_empty() {
            let width = (field.first_width)(rest);
            let offset = Span::of(rest, source).start() as u32;
            offsets.resize(offsets.len() + width.in_text, offset);
            rest = &rest[width.in_source.min(rest.len())..];
        }
        SourceOffsets { offsets, end: Span::of(field.written, source).end() }
    }

    /// Returns the span of the source that a span of the text came from.
    fn locate(&self, span: Span) -> Span {
        let in_source = |at: usize| self.offsets.get(at).map_or(self.end, |&offset| offset as usize);
        Span::new(in_source(span.start()), in_source(span.end()))
    }
}

/// Copies all but the faults from the record in a field to the record around it.
fn copy_contents(inner: View, offsets: &SourceOffsets, source: &[u8], record: &mut ParsedRecord) {
    for &(name, value) in &inner.parsed.tags {
        record.store_tag(inner.bytes(name), inner.bytes(value), Span::default());
    }
    for token in &inner.parsed.tokens {
        let span = offsets.locate(inner.span(token));
        let text = inner.bytes(token.text);
        if source[span.range()] == *text {
            record.push(token.kind, span);
        } else {
            record.push_stored(token.kind, text, span);
        }
    }
    let copy = |(text, span): (Text, Span), record: &mut ParsedRecord| {
        (record.store(inner.bytes(text)), offsets.locate(span))
    };
    if let Some(game) = inner.parsed.game {
        record.game = Some(copy(game, record));
    }
    if let Some(start) = inner.parsed.start {
        record.start = Some(copy(start, record));
    }
    if let Some(variant) = inner.parsed.variant {
        record.variant = Some(copy(variant, record));
    }
    record.set_result(inner.parsed.result, offsets.locate(inner.parsed.result_span));
}
