//! A list of named openings: moves, blanks and a name on each line, perhaps after a line with their number.

use nom::character::complete::{one_of, space1};
use nom::combinator::{recognize, rest, verify};
use nom::multi::many1_count;
use nom::sequence::separated_pair;
use nom::{IResult, Parser};

use crate::formats::format::Stateless;
use crate::formats::frame::next_line;
use crate::formats::syntax::result::stated;
use crate::formats::syntax::shape::{Shape, opens_with_move, shape};
use crate::formats::{Confidence, End, Format, Frame, FrameKind, Sample};
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, TokenKind, tag};
use crate::text::{decode, lines, trim};

pub static FORMAT: Format = Format::text("openings", &[GameKind::Othello], sniff, |_| {
    Ok(Box::new(Stateless { frame, resume: next_line, parse }))
});

/// The moves, and the name.
fn opening(line: &[u8]) -> IResult<&[u8], (&[u8], &[u8]), ()> {
    let moves = recognize(many1_count((one_of("abcdefghABCDEFGH"), one_of("12345678"))));
    let is_name = |name: &[u8]| {
        name.first().is_some_and(|first| !b"#{(".contains(first))
            && !matches!(shape(name), Shape::Moves(1..))
            && decode(name).chars().filter(|letter| letter.is_alphabetic()).count() > 1
            && stated(name).is_none()
            && !name.contains(&b'\t')
    };
    separated_pair(moves, space1, verify(rest, is_name)).parse(trim(line))
}

fn is_count(line: &[u8]) -> bool {
    trim(line).iter().all(u8::is_ascii_digit)
}

fn sniff(sample: &Sample) -> Confidence {
    let lines: Vec<&[u8]> = lines(sample.bytes)
        .take(40)
        .map(|line| line.text)
        .filter(|line| !is_count(line) && !line.starts_with(b"#"))
        .collect();
    let named =
        lines.iter().filter_map(|line| opening(line).ok()).filter(|(_, (moves, _))| moves.len() >= 4).count();
    // A table has a header, and PGN has tags.
    let has_heading = lines.first().is_some_and(|first| {
        first.starts_with(b"[")
            || (opening(first).is_err() && first.iter().any(|byte| b"\t,;".contains(byte)))
    });
    Confidence::Sure
        .when(!has_heading && named >= 2 && named * 3 >= lines.len() * 2 && sample.extension != "md")
}

fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    let line = end.line(bytes, 0)?;
    let kind = match shape(line.text) {
        _ if opens_with_move(trim(line.text)) || opening(line.text).is_ok() => FrameKind::Record,
        _ if is_count(line.text) => FrameKind::Filler,
        Shape::Blank | Shape::Comment => FrameKind::Filler,
        Shape::Prose | Shape::Rule => FrameKind::Skipped,
        _ => FrameKind::Record,
    };
    end.close(kind, bytes, line.next)
}

fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    let line = trim(source);
    let (moves, name) = line.split_at(line.iter().position(u8::is_ascii_whitespace).unwrap_or(line.len()));
    record.push(TokenKind::Moves, Span::of(moves, source));
    if matches!(shape(name), Shape::Moves(1..)) {
        record.fault(
            Code::OddTag,
            "this looks like moves, but is read as the opening's name",
            Span::of(trim(name), source),
        );
    }
    if !name.is_empty() {
        record.store_tag(tag::OPENING, trim(name), Span::of(name, source));
    }
}
