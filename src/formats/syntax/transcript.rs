//! One transcript into a record. A transcript is bare moves, perhaps after a start position or a heading.

use super::movetext::{self, Style};
use super::pasted::{Heading, moves_in_link};
use super::shape::{label_len, opens_with_move};
use crate::games::read_start;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, Text, tag};
use crate::text::{blank_len, line_at, quoted, trim};

/// Parses a transcript that is the whole of the record's source.
#[inline]
pub fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    parse_part(source, source, options, record);
}

/// Parses a transcript that is a slice of the record's source.
#[inline]
pub fn parse_part(source: &[u8], part: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    let mut moves = &part[blank_len(part)..];
    if !opens_with_move(moves) {
        moves = take_preamble(source, moves, record);
    }
    let range = Span::of(moves, source).range();
    let Some(terminator) = movetext::parse(source, range, Style::Transcript, options, record) else { return };
    record.set_result(terminator.result, terminator.span);
    let has_nothing_else = record.tokens.is_empty()
        && record.start.is_none()
        && record.game.is_none()
        && moves.len() == source.len();
    if has_nothing_else {
        record.fault(Code::NoMoves, "this record is a result with no moves", terminator.span);
    }
}

/// Parses moves that were given on the command line.
pub fn parse_moves(text: &str) -> ParsedRecord {
    let mut record = ParsedRecord::default();
    parse(text.as_bytes(), ParseOptions::default(), &mut record);
    record
}

/// Takes the link, heading, start position or label that the moves come with, and returns the moves.
fn take_preamble<'a>(source: &[u8], text: &'a [u8], record: &mut ParsedRecord) -> &'a [u8] {
    let first_line = line_at(text, 0).text;
    if let Some(moves) = moves_in_link(trim(first_line))
        && trim(first_line).len() == trim(text).len()
    {
        record.store_tag(tag::SITE, trim(first_line), Span::of(first_line, source));
        moves
    } else if let Some(heading) = Heading::read(first_line) {
        heading.add_to(source, record);
        &text[first_line.len() - heading.rest.len()..]
    } else if let Some((game, start)) = read_start(text) {
        record.game = Some((record.store(game.name()), Span::of(start.mark, source)));
        let position_span = start.position.map(|position| Span::of(position, source));
        record.start = position_span.map(|span| (Text::source(span), span));
        start.rest
    } else if let Some(len) = label_len(first_line) {
        let (label, moves) = text.split_at(len);
        let message = format!("{} is not a move, so it is passed over", quoted(label));
        record.fault(Code::SkippedText, message, Span::of(label, source));
        moves
    } else {
        text
    }
}
