//! OBF: an Othello position on each line, with the scores of its moves.

use nom::Parser;
use nom::bytes::complete::{tag, take};
use nom::character::complete::{i32 as integer, space0};
use nom::combinator::all_consuming;

use crate::formats::syntax::by_line::{ByLine, any_line};
use crate::formats::{Confidence, Format, Sample};
use crate::games::GameKind;
use crate::games::othello::position_len;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, Text};
use crate::text::{quoted, trim};

pub static FORMAT: Format = Format {
    extension: Some("obf"),
    ..Format::text("obf", &[GameKind::Othello], sniff, |_| {
        Ok(Box::new(ByLine { is_record: |line| position_len(line).is_some(), parse }))
    })
};

fn sniff(sample: &Sample) -> Confidence {
    let has_scores =
        |line: &[u8]| position_len(line).is_some_and(|len| scores(&line[len..]).next().is_some_and(is_score));
    Confidence::Sure.when(any_line(sample, has_scores))
}

fn scores(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b';').map(<[u8]>::trim_ascii).filter(|part| !part.is_empty())
}

/// `G8:+18`.
fn is_score(text: &[u8]) -> bool {
    all_consuming((take(2usize), tag::<_, _, ()>(":"), space0, integer, space0)).parse(text).is_ok()
}

fn parse(source: &[u8], _: ParseOptions, record: &mut ParsedRecord) {
    let line = trim(source);
    let len = position_len(line).or(line.iter().position(|&byte| byte == b';')).unwrap_or(line.len());
    let (board, rest) = line.split_at(len);
    record.start = Some((Text::source(Span::of(board, source)), Span::of(board, source)));
    if let Some(odd) = scores(rest).find(|part| !is_score(part)) {
        record.fault(
            Code::OddTag,
            format!("{} is not a move and its score", quoted(odd)),
            Span::of(odd, source),
        );
    }
    let scores: Vec<&[u8]> = scores(rest).collect();
    if !scores.is_empty() {
        record.store_tag(crate::model::tag::MOVE_SCORES, scores.join(&b"; "[..]), Span::of(rest, source));
    }
}
