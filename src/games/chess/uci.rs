//! The command with which a chess engine is given a game.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_until};
use nom::combinator::{opt, peek, rest, value};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use crate::text::blanks;

/// `position startpos` or `position fen ...`, then perhaps `moves`. It gives the FEN, if there is one.
pub fn position_command(text: &[u8]) -> IResult<&[u8], Option<&[u8]>, ()> {
    let line = take_till(|byte| matches!(byte, b'\n' | b'\r'));
    let kind = alt((value(None, tag("startpos")), preceded(tag("fen"), peek(line)).map(Some)));
    let (after, line) = preceded((tag("position"), blanks), kind).parse(text)?;
    let fen = line.map(|line| alt((take_until("moves"), rest)).parse(line)).transpose()?.map(|(_, fen)| fen);
    let (after, _) = (blanks, opt(tag("moves"))).parse(&after[fen.map_or(0, <[u8]>::len)..])?;
    Ok((after, fen.map(<[u8]>::trim_ascii)))
}
