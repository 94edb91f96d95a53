//! Logistello's game lists: `+d3-c3+c4: +04 10`.

use nom::bytes::complete::{tag, take_till1};
use nom::character::complete::{digit0, i32 as integer, one_of, space0};
use nom::combinator::{all_consuming, verify};
use nom::sequence::delimited;
use nom::{IResult, Parser};

use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::formats::{Confidence, Format, Sample};
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, RecordedResult, Side, Span, TokenKind};
use crate::text::trim;

pub static FORMAT: Format = Format {
    extension: Some("gam"),
    ..Format::text("logistello", &[GameKind::Othello], sniff, |_| Ok(Box::new(ByLine { is_record, parse })))
};

fn sniff(sample: &Sample) -> Confidence {
    Confidence::Sure.when(any_line(sample, is_record))
}

/// Says whether a line opens with Black's move, and then White's sign or the colon.
fn is_record(line: &[u8]) -> bool {
    matches!(line, [b'+', b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', b'-' | b':', ..])
}

/// Parses `+d3`, which is Black's move, or `-c3`, which is White's.
fn signed_move(text: &[u8]) -> IResult<&[u8], (Side, &[u8]), ()> {
    let side = one_of("+-").map(|sign| if sign == '+' { Side::Black } else { Side::White });
    (side, take_till1(|byte| matches!(byte, b'+' | b'-' | b':' | b' '))).parse(text)
}

/// Parses the end of a line, such as `: +04 10`, and returns Black's lead. The last number is not used.
fn blacks_lead(text: &[u8]) -> IResult<&[u8], i32, ()> {
    let lead = verify(integer, |lead| (-64..=64).contains(lead));
    all_consuming(delimited((tag(":"), space0), lead, (space0, digit0))).parse(text)
}

fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    let mut rest = trim(source);
    while let Ok((after, (side, square))) = signed_move(rest) {
        record.push(TokenKind::MoveBy(side), Span::of(square, source));
        rest = after.trim_ascii_start();
    }
    let span = Span::of(rest, source);
    match blacks_lead(rest) {
        Ok((_, lead)) => record.set_result(RecordedResult::RawMargin(lead), span),
        Err(_) if rest.is_empty() => {
            record.fault(Code::MissingResult, "the line does not end in a result", span)
        }
        Err(_) => record.fault(Code::Syntax, "after the moves come a colon and Black's lead", span),
    }
}
