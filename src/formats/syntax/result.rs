//! Results, in the ways that they are written.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_while_m_n};
use nom::character::complete::one_of;
use nom::combinator::{all_consuming, map_opt, value};
use nom::sequence::separated_pair;
use nom::{IResult, Parser};

use crate::model::{RecordedResult, Score, Side, Winner};
use crate::text::{HALF, chars, fold};

/// The three that close nearly every game of chess. [`terminator`] reads them too.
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
    word.first().filter(|first| !first.is_ascii_alphabetic())?;
    let draw = alt((tag("1/2-1/2"), tag("1/2"), tag(&[HALF, b'-', HALF][..]), tag("0.5-0.5")));
    let mut result = all_consuming(alt((
        value(RecordedResult::Winner(Winner::Draw), draw),
        value(RecordedResult::Nothing, tag("*")),
        score,
    )));
    result.parse(word).ok().map(|(_, result)| result)
}

/// The result of a game that was not played. In movetext, these also spell castling and evaluations.
pub fn forfeit(word: &[u8]) -> Option<RecordedResult> {
    match word {
        b"+/-" | b"+-" | b"+:-" | b"1-0ff" => Some(RecordedResult::Point(Side::White)),
        b"-/+" | b"-+" | b"-:+" | b"0-1ff" => Some(RecordedResult::Point(Side::Black)),
        b"0-0" | b"-/-" | b"-:-" => Some(RecordedResult::Winner(Winner::None)),
        _ => None,
    }
}

fn score(text: &[u8]) -> IResult<&[u8], RecordedResult, ()> {
    let count = || take_while_m_n(1, 2, |byte: u8| byte.is_ascii_digit());
    let number = |digits: &[u8]| digits.iter().fold(0, |sum, digit| sum * 10 + (digit - b'0'));
    let pair = separated_pair(count().map(number), one_of("-:"), count().map(number));
    let mut result = map_opt(pair, |pair| match pair {
        (0, 0) => None,
        (1, 0) => Some(RecordedResult::Point(Side::White)),
        (0, 1) => Some(RecordedResult::Point(Side::Black)),
        (black, white) => Some(RecordedResult::Score(Score::Discs { black, white })),
    });
    result.parse(text)
}

/// Reads the value of a tag, a cell or a field. "Not known" is [`RecordedResult::Nothing`].
#[inline]
pub fn stated(text: &[u8]) -> Option<RecordedResult> {
    usual_result(text).or_else(|| terminator(text)).or_else(|| stated_loosely(text))
}

fn stated_loosely(text: &[u8]) -> Option<RecordedResult> {
    let folded: Vec<u8> =
        chars(text).map(|(found, _)| fold(found)).filter(|&byte| byte != b' ').take(16).collect();
    let is_unknown = matches!(&folded[..], b"" | b"?" | b"-") || folded.eq_ignore_ascii_case(b"unknown");
    let by_name = Winner::from_name(&folded).map(RecordedResult::Winner);
    terminator(&folded).or(forfeit(&folded)).or(by_name).or(is_unknown.then_some(RecordedResult::Nothing))
}
