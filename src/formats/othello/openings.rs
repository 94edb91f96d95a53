//! A list of named openings: moves, blanks and a name on each line, perhaps after a line with their number.

use nom::character::complete::{one_of, space1};
use nom::combinator::{recognize, rest, verify};
use nom::multi::many1_count;
use nom::sequence::terminated;
use nom::{IResult, Parser};

use super::stray_line::kind_by_shape;
use crate::formats::format::Stateless;
use crate::formats::frame::next_line;
use crate::formats::syntax::result::stated;
use crate::formats::syntax::shape::{Shape, is_comment, opens_with_move, shape};
use crate::formats::{Confidence, End, Format, Frame, FrameKind, Sample};
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, TokenKind, tag};
use crate::text::{decode, lines, trim};

pub static FORMAT: Format = Format::text("openings", &[GameKind::Othello], sniff, |_| {
    Ok(Box::new(Stateless { frame, resume: next_line, parse }))
});

const SNIFFED_LINES: usize = 40;

/// Parses a whole line as moves and a name, and returns the moves.
fn opening(line: &[u8]) -> IResult<&[u8], &[u8], ()> {
    let square = (one_of("abcdefghABCDEFGH"), one_of("12345678"));
    let moves = recognize(many1_count(square));
    terminated(moves, (space1, verify(rest, is_name))).parse(trim(line))
}

/// Says whether the text after some moves is a name, and not a comment, more moves, a result or more cells.
fn is_name(text: &[u8]) -> bool {
    !matches!(text, [] | [b'{' | b'(', ..])
        && !is_comment(text)
        && !is_moves(text)
        && decode(text).chars().filter(|letter| letter.is_alphabetic()).count() > 1
        && stated(text).is_none()
        && !text.contains(&b'\t')
}

fn is_moves(text: &[u8]) -> bool {
    matches!(shape(text), Shape::Moves(1..))
}

/// Says whether a line is blank, or has only the number of openings.
fn is_count(line: &[u8]) -> bool {
    trim(line).iter().all(u8::is_ascii_digit)
}

/// Recognises a file in which at least two lines, and two thirds of all, are named openings of two moves or more.
fn sniff(sample: &Sample) -> Confidence {
    let texts = lines(sample.bytes).map(|line| line.text).filter(|line| !is_comment(trim(line)));
    let lines: Vec<&[u8]> = texts.take(SNIFFED_LINES).filter(|line| !is_count(line)).collect();
    if sample.is_markdown() || lines.first().is_some_and(|first| opens_other_format(first)) {
        return Confidence::No;
    }
    let has_two_moves = |line: &[u8]| opening(line).is_ok_and(|(_, moves)| moves.len() >= "f5d6".len());
    let named = lines.iter().filter(|line| has_two_moves(line)).count();
    Confidence::Sure.when(named >= 2 && named * 3 >= lines.len() * 2)
}

/// Says whether a file's first line is a tag of PGN or the header of a table.
fn opens_other_format(line: &[u8]) -> bool {
    let has_delimiter = line.iter().any(|byte| b"\t,;".contains(byte));
    line.starts_with(b"[") || (has_delimiter && opening(line).is_err())
}

fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    let line = end.line(bytes, 0)?;
    end.close(kind_of_line(line.text), bytes, line.next)
}

fn kind_of_line(line: &[u8]) -> FrameKind {
    if opens_with_move(trim(line)) || opening(line).is_ok() {
        return FrameKind::Record;
    }
    if is_count(line) {
        return FrameKind::Filler;
    }
    kind_by_shape(line)
}

fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    let line = trim(source);
    let moves_len = line.iter().position(u8::is_ascii_whitespace).unwrap_or(line.len());
    let (moves, name) = line.split_at(moves_len);
    record.push(TokenKind::Moves, Span::of(moves, source));
    if is_moves(name) {
        let message = "this looks like moves, but is read as the opening's name";
        record.fault(Code::OddTag, message, Span::of(trim(name), source));
    }
    if !name.is_empty() {
        record.store_tag(tag::OPENING, trim(name), Span::of(name, source));
    }
}
