//! Results, in the ways that they are written.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::one_of;
use nom::combinator::{all_consuming, value};
use nom::sequence::separated_pair;

use super::parsers::{Parsed, side_score};
use crate::model::{RecordedResult, Score, Side, Span, Winner};
use crate::text::{HALF, chars, fold};

/// No word that [`terminator`] reads is longer than this.
pub const LONGEST_TERMINATOR: usize = 8;

/// A result, with the place in the source where it is written.
#[derive(Clone, Copy)]
pub struct WrittenResult {
    pub result: RecordedResult,
    pub span: Span,
}

/// A winner, with the place in the source where it is named.
#[derive(Clone, Copy)]
pub struct WrittenWinner {
    pub winner: Winner,
    pub span: Span,
}

/// Reads the three results that close nearly every game of chess. [`terminator`] reads them too, more slowly.
#[inline(always)]
pub fn usual_result(word: &[u8]) -> Option<RecordedResult> {
    match word {
        b"1-0" => Some(RecordedResult::Point(Side::White)),
        b"0-1" => Some(RecordedResult::Point(Side::Black)),
        b"1/2-1/2" => Some(RecordedResult::Winner(Winner::Draw)),
        _ => None,
    }
}

/// Reads a whole word, already folded to ASCII, as the result that closes movetext.
pub fn terminator(word: &[u8]) -> Option<RecordedResult> {
    let parsed = match word {
        b"*" => return Some(RecordedResult::Nothing),
        [b'1', b'/', ..] | [b'0', b'.', ..] | [HALF, ..] => all_consuming(result_with_half).parse(word),
        [b'0', ..] => alt((all_consuming(score), all_consuming(result_with_half))).parse(word),
        [b'1'..=b'9', ..] => all_consuming(score).parse(word),
        _ => return None,
    };
    let (_, result) = parsed.ok()?;
    Some(result)
}

/// Parses a draw, or an arbiter's half point to one side only.
fn result_with_half(text: &[u8]) -> Parsed<'_, RecordedResult> {
    let half = || alt((tag("1/2"), tag(&[HALF][..]), tag("0.5")));
    let dash = || one_of("-:");
    alt((
        value(RecordedResult::Winner(Winner::Draw), (half(), dash(), half())),
        value(RecordedResult::HalfPoint(Side::White), (half(), dash(), tag("0"))),
        value(RecordedResult::HalfPoint(Side::Black), (tag("0"), dash(), half())),
        value(RecordedResult::Winner(Winner::Draw), tag("1/2")),
    ))
    .parse(text)
}

/// Spells the result in which only this side has half a point.
pub fn half_point_text(side: Side) -> &'static str {
    match side {
        Side::White => "1/2-0",
        Side::Black => "0-1/2",
    }
}

/// Reads the result of a game that was not played. In movetext, these also spell castling and evaluations.
pub fn forfeit(word: &[u8]) -> Option<RecordedResult> {
    match word {
        b"+/-" | b"+-" | b"+:-" | b"1-0ff" => Some(RecordedResult::Point(Side::White)),
        b"-/+" | b"-+" | b"-:+" | b"0-1ff" => Some(RecordedResult::Point(Side::Black)),
        b"0-0" | b"-/-" | b"-:-" => Some(RecordedResult::Winner(Winner::None)),
        _ => None,
    }
}

/// Parses two numbers such as `36-28` or `1:0`. `0-0` is no score.
fn score(text: &[u8]) -> Parsed<'_, RecordedResult> {
    let (rest, numbers) = separated_pair(side_score, one_of("-:"), side_score).parse(text)?;
    let result = match numbers {
        (0, 0) => return Err(nom::Err::Error(())),
        (1, 0) => RecordedResult::Point(Side::White),
        (0, 1) => RecordedResult::Point(Side::Black),
        (black, white) => RecordedResult::Score(Score::Discs { black, white }),
    };
    Ok((rest, result))
}

/// Reads the value of a tag, a cell or a field. "Not known" is [`RecordedResult::Nothing`].
#[inline]
pub fn stated(text: &[u8]) -> Option<RecordedResult> {
    usual_result(text).or_else(|| terminator(text)).or_else(|| stated_loosely(text))
}

/// Reads a result that may have blanks or typographic characters in it, be a forfeit, or name the winner.
fn stated_loosely(text: &[u8]) -> Option<RecordedResult> {
    /// Every spelling of a result is shorter than this.
    const ENOUGH: usize = 16;
    let folded = chars(text).map(|(character, _)| fold(character));
    let word: Vec<u8> = folded.filter(|&byte| byte != b' ').take(ENOUGH).collect();
    if let Some(result) = terminator(&word).or(forfeit(&word)) {
        return Some(result);
    }
    if let Some(winner) = Winner::from_name(&word) {
        return Some(RecordedResult::Winner(winner));
    }
    let is_unknown = matches!(&word[..], b"" | b"?" | b"-") || word.eq_ignore_ascii_case(b"unknown");
    is_unknown.then_some(RecordedResult::Nothing)
}
