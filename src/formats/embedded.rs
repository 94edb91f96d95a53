//! The moves in a cell of a table or a string of JSON: a transcript, a list as Python prints it, or a whole PGN game.

use super::pgn;
use super::syntax::transcript;
use crate::formats::syntax::shape::shape;
use crate::model::{ParseOptions, ParsedRecord, Span, Text};
use crate::text::{lines, trim};

/// The bytes that the next character of a field takes in the source, and in its text.
pub type Widths = fn(&[u8]) -> (usize, usize);

/// Whether a text opens with PGN's tags.
pub fn is_whole_game(text: &[u8]) -> bool {
    pgn::tag_pair::opens(trim(text))
}

/// A list such as `['e4', 'e5']`, with blanks in place of its brackets and quotes.
fn list(text: &[u8]) -> Option<Vec<u8>> {
    let is_list = matches!(trim(text), [b'[', .., b']']) && !is_whole_game(text);
    is_list.then(|| text.iter().map(|byte| if b"[]'\"".contains(byte) { b' ' } else { *byte }).collect())
}

/// About how many moves a field has, if it is mostly moves.
pub fn count_moves(text: &[u8]) -> Option<usize> {
    if is_whole_game(text) {
        let movetext =
            lines(text).map(|line| trim(line.text)).find(|line| !line.is_empty() && !line.starts_with(b"["));
        return Some(movetext.and_then(|line| shape(line).moves()).unwrap_or(0).max(3));
    }
    shape(list(text).as_deref().unwrap_or(text)).moves()
}

/// Parses a field that is `written` in the source, and is `text` without its escapes.
pub fn parse(
    source: &[u8],
    written: &[u8],
    text: &[u8],
    widths: Widths,
    options: ParseOptions,
    record: &mut ParsedRecord,
) {
    let (is_game, list) = (is_whole_game(text), list(text));
    if written == text && !is_game && list.is_none() {
        return transcript::parse_part(source, written, options, record);
    }
    let (text, mut inner) = (list.as_deref().unwrap_or(text), ParsedRecord::default());
    if is_game {
        pgn::parse::parse(text, options, &mut inner)
    } else {
        transcript::parse(text, options, &mut inner)
    }

    // The offset in the source of each byte of the text, and of its end.
    let (mut offsets, mut rest) = (Vec::with_capacity(text.len() + 1), written);
    while !rest.is_empty() {
        let (in_source, in_text) = widths(rest);
        offsets.resize(offsets.len() + in_text, Span::of(rest, source).start() as u32);
        rest = &rest[in_source.min(rest.len())..];
    }
    let end = Span::of(written, source).end();
    let offset = |at: usize| offsets.get(at).map_or(end, |&offset| offset as usize);
    let place = |span: Span| Span::new(offset(span.start()), offset(span.end()));

    let view = inner.view(text);
    for &(name, value) in &inner.tags {
        record.store_tag(view.bytes(name), view.bytes(value), Span::default());
    }
    for token in &inner.tokens {
        let (span, bytes) = (place(view.span(token)), view.bytes(token.text));
        if source[span.range()] == *bytes {
            record.push(token.kind, span)
        } else {
            record.push_stored(token.kind, bytes, span)
        }
    }
    let mut moved =
        |given: Option<(Text, Span)>| given.map(|(text, span)| (record.store(view.bytes(text)), place(span)));
    let [game, start, variant] = [inner.game, inner.start, inner.variant].map(&mut moved);
    (record.game, record.start, record.variant) =
        (game.or(record.game), start.or(record.start), variant.or(record.variant));
    record.set_result(inner.result, place(inner.result_span));
    inner.faults.relocate(place);
    record.faults.include(&inner.faults);
}
