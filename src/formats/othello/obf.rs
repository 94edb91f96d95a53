//! OBF: an Othello position on each line, with the scores of its moves.

use nom::Parser;
use nom::bytes::complete::{tag, take};
use nom::character::complete::{i32 as integer, space0};
use nom::combinator::all_consuming;

use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::formats::{Confidence, Format, Sample};
use crate::games::GameKind;
use crate::games::othello::position_len;
use crate::model::tag::MOVE_SCORES;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, Text};
use crate::text::{quoted, trim};

pub static FORMAT: Format = Format {
    extension: Some("obf"),
    ..Format::text("obf", &[GameKind::Othello], sniff, |_| Ok(Box::new(ByLine { is_record, parse })))
};

fn sniff(sample: &Sample) -> Confidence {
    Confidence::Sure.when(any_line(sample, has_scores))
}

fn is_record(line: &[u8]) -> bool {
    position_len(line).is_some()
}

/// Says whether a line has a position, and then a move with its score.
fn has_scores(line: &[u8]) -> bool {
    let Some(len) = position_len(line) else { return false };
    split_scores(&line[len..]).next().is_some_and(is_score)
}

/// Returns the parts between semicolons that are not blank.
fn split_scores(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b';').map(<[u8]>::trim_ascii).filter(|part| !part.is_empty())
}

/// Says whether a text is a move and its score, such as `G8:+18`.
fn is_score(text: &[u8]) -> bool {
    let square = take(2usize);
    all_consuming((square, tag::<_, _, ()>(":"), space0, integer, space0)).parse(text).is_ok()
}

fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    let line = trim(source);
    // A damaged position is taken to reach the first semicolon.
    let first_semicolon = line.iter().position(|&byte| byte == b';');
    let (position, rest) = line.split_at(position_len(line).or(first_semicolon).unwrap_or(line.len()));
    let position_span = Span::of(position, source);
    record.start = Some((Text::source(position_span), position_span));

    let scores: Vec<&[u8]> = split_scores(rest).collect();
    if let Some(odd) = scores.iter().find(|part| !is_score(part)) {
        let message = format!("{} is not a move and its score", quoted(odd));
        record.fault(Code::OddTag, message, Span::of(odd, source));
    }
    if !scores.is_empty() {
        record.store_tag(MOVE_SCORES, scores.join("; ".as_bytes()), Span::of(rest, source));
    }
}
