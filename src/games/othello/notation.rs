//! The moves of Othello as text: squares and passes.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take};
use nom::combinator::{map_opt, opt, value};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::square::Square;

/// A move as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiscOrPass {
    Disc(Square),
    Pass,
}

/// Reads the move that opens `text`, and returns it with its length.
#[inline]
pub fn read(text: &[u8]) -> Option<(DiscOrPass, usize)> {
    if let [column, row, ..] = *text
        && let Some(square) = Square::from_ascii(column, row)
    {
        // A hyphen between two squares joins them. If it was a pass, that is inferred anyway.
        let is_joined = match text[2..] {
            [b'-', column, row, ..] => Square::from_ascii(column, row).is_some(),
            [b'-'] => true,
            _ => false,
        };
        return Some((DiscOrPass::Disc(square), 2 + usize::from(is_joined)));
    }
    let (rest, written) = any_move(text).ok()?;
    Some((written, text.len() - rest.len()))
}

/// Parses a move in any spelling: `f5`, `P@f5`, or one of the words for a pass.
#[cold]
fn any_move(text: &[u8]) -> IResult<&[u8], DiscOrPass, ()> {
    let square = map_opt(take(2usize), |pair: &[u8]| Square::from_ascii(pair[0], pair[1]));
    let disc = preceded(opt(tag("P@")), square);
    let pass =
        alt((tag_no_case("pass"), tag_no_case("pa"), tag_no_case("ps"), tag("--"), tag("-"), tag("@@@@")));
    alt((disc.map(DiscOrPass::Disc), value(DiscOrPass::Pass, pass))).parse(text)
}

/// Returns the length of the move that opens `text`. An unreadable one reaches to the next square.
pub fn move_len(text: &[u8]) -> usize {
    if let Some((_, len)) = read(text) {
        return len;
    }
    let is_square = |pair: &[u8]| Square::from_ascii(pair[0], pair[1]).is_some();
    text.windows(2).position(is_square).unwrap_or(text.len())
}
