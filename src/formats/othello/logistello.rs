//! Logistello's game lists: `+d3-c3+c4: +04 10`.

use nom::bytes::complete::{tag, take_till1};
use nom::character::complete::{digit0, i32 as integer, one_of, space0};
use nom::combinator::all_consuming;
use nom::sequence::delimited;
use nom::{IResult, Parser};

use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::formats::{Confidence, Format};
use crate::games::GameKind;
use crate::model::{Code, ParseOptions, ParsedRecord, RecordedResult, Side, Span, TokenKind};
use crate::text::trim;

pub static FORMAT: Format = Format {
    extension: Some("gam"),
    ..Format::text(
        "logistello",
        &[GameKind::Othello],
        |sample| Confidence::Sure.when(any_line(sample, is_record)),
        |_| Ok(Box::new(ByLine { is_record, parse })),
    )
};

fn is_record(line: &[u8]) -> bool {
    matches!(line, [b'+', b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', b'-' | b':', ..])
}

fn signed_move(text: &[u8]) -> IResult<&[u8], (Side, &[u8]), ()> {
    let side = one_of("+-").map(|sign| if sign == '+' { Side::Black } else { Side::White });
    (side, take_till1(|byte| matches!(byte, b'+' | b'-' | b':' | b' '))).parse(text)
}

fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    let mut rest = trim(source);
    while let Ok((after, (side, square))) = signed_move(rest) {
        record.push(TokenKind::MoveBy(side), Span::of(square, source));
        rest = after.trim_ascii_start();
    }
    let mut margin = all_consuming(delimited((tag::<_, _, ()>(":"), space0), integer, (space0, digit0)));
    match margin.parse(rest) {
        Ok((_, lead)) if (-64..=64).contains(&lead) => {
            record.set_result(RecordedResult::RawMargin(lead), Span::of(rest, source))
        }
        _ if rest.is_empty() => {
            record.fault(Code::MissingResult, "the line does not end in a result", Span::of(rest, source))
        }
        _ => record.fault(
            Code::Syntax,
            "after the moves come a colon and Black's lead",
            Span::of(rest, source),
        ),
    }
}
