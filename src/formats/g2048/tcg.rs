//! Episodes of the 2048-Framework: `players@start|0121#L[4]F2|winner@end`.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{digit1, one_of, satisfy};
use nom::combinator::{consumed, opt};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use crate::facts::Seconds;
use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::formats::{Confidence, Format};
use crate::games::GameKind;
use crate::model::{Code, Fault, ParseOptions, ParsedRecord, Span, TokenKind, tag as tags};
use crate::text::{decode, trim};

pub static FORMAT: Format = Format::text(
    "tcg",
    &[GameKind::G2048],
    |sample| {
        Confidence::Sure.when(any_line(sample, |line| {
            is_record(line) && parts(line).is_some_and(|[_, actions, _]| action(actions).is_ok())
        }))
    },
    |_| Ok(Box::new(ByLine { is_record, parse })),
);

fn is_record(line: &[u8]) -> bool {
    parts(line).is_some_and(|[opening, ..]| opening.contains(&b'@'))
}

/// The last part is empty if the line stops short.
fn parts(line: &[u8]) -> Option<[&[u8]; 3]> {
    let mut parts = line.splitn(3, |&byte| byte == b'|');
    Some([parts.next()?, parts.next()?, parts.next().unwrap_or(&line[line.len()..])])
        .filter(|[.., last]| !last.contains(&b'|'))
}

#[derive(Clone, Copy)]
enum ActionKind {
    Slide(char),
    Place { square: u8, exponent: u32 },
}

struct Action<'a> {
    written: &'a [u8],
    kind: ActionKind,
    points: Option<&'a [u8]>,
    milliseconds: Option<&'a [u8]>,
}

fn action(text: &[u8]) -> IResult<&[u8], Action<'_>, ()> {
    let digit = |radix| {
        satisfy(move |found| found.is_digit(radix)).map(move |found: char| found.to_digit(radix).unwrap_or(0))
    };
    let place =
        (digit(16), digit(36)).map(|(square, exponent)| ActionKind::Place { square: square as u8, exponent });
    let kind = consumed(alt((preceded(tag("#"), one_of("URDL")).map(ActionKind::Slide), place)));
    let between = |open, close| opt(delimited(tag(open), digit1, tag(close)));
    (kind, between("[", "]"), between("(", ")"))
        .map(|((written, kind), points, milliseconds)| Action { written, kind, points, milliseconds })
        .parse(text)
}

fn parse(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
    if let Err(fault) = read(source, options, record) {
        record.faults.push(fault);
    }
}

fn read(source: &[u8], options: ParseOptions, record: &mut ParsedRecord) -> Result<(), Fault> {
    let line = trim(source);
    let refuse = |code: Code, message: &str, part: &[u8]| code.because(message).at(Span::of(part, source));
    let [opening, mut rest, closing] =
        parts(line).ok_or_else(|| refuse(Code::Syntax, "an episode has three parts, split by |", line))?;
    if options.keeps_tags() {
        for (part, names) in [(opening, [tags::PLAYER, "StartTime"]), (closing, ["EndedBy", "EndTime"])] {
            let pieces = part.splitn(2, |&byte| byte == b'@').zip(names);
            pieces.for_each(|(value, name)| record.store_tag(name, value, Span::of(value, source)));
        }
    }
    let (mut slide, mut tiles, mut has_slid): (Option<Action>, _, _) = (None, 0, false);
    while !rest.is_empty() {
        let (after, found) = action(rest)
            .map_err(|_| refuse(Code::Syntax, "this is neither a slide nor a placement", rest))?;
        rest = after;
        let ActionKind::Place { square, exponent } = found.kind else {
            match slide.replace(found) {
                Some(first) => {
                    return Err(refuse(Code::Syntax, "no tile is placed after this slide", first.written));
                }
                None => continue,
            }
        };
        tiles += usize::from(slide.is_none() && !has_slid);
        if tiles == 9 {
            record.tokens.clear();
            return Err(refuse(
                Code::Unsupported,
                "this opens with nine tiles, as Threes! does, and kifu has no rules for that",
                line,
            ));
        }
        let mut digits = itoa::Buffer::new();
        let (tile, mut text, mut len) = (digits.format(1u64 << exponent).as_bytes(), [0; 16], 0);
        let direction = slide
            .as_ref()
            .and_then(|slide| if let ActionKind::Slide(way) = slide.kind { Some(way as u8) } else { None });
        for &byte in direction.iter().chain(&[b'a' + square % 4, b'1' + square / 4, b'=']).chain(tile) {
            (text[len], len) = (byte, len + 1);
        }
        let span = Span::of(found.written, source);
        let start = slide.as_ref().map_or(span, |slide| Span::of(slide.written, source)).start();
        record.push_stored(TokenKind::Moves, &text[..len], Span::new(start, span.end()));
        if let Some(slide) = slide.take() {
            has_slid = true;
            record.push(TokenKind::Points, Span::of(slide.points.unwrap_or(&slide.written[2..]), source));
            if let Some(time) = slide.milliseconds.filter(|_| options.keeps_annotations()) {
                let seconds = decode(time).parse::<f64>().unwrap_or_default() / 1000.0;
                record.push_stored(TokenKind::Comment, Seconds(seconds).elapsed_command(), span);
            }
        }
    }
    match slide {
        Some(last) => Err(refuse(Code::TruncatedRecord, "no tile is placed after this slide", last.written)),
        None if closing.is_empty() => {
            Err(refuse(Code::TruncatedRecord, "the episode stops before its third part", closing))
        }
        None => Ok(()),
    }
}
