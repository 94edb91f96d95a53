//! The command with which a chess engine is given a game.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_until};
use nom::combinator::{opt, peek, rest, value};
use nom::sequence::preceded;
use nom::{IResult, Parser};

use super::moves::Move;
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

/// Writes what comes before the moves. From the usual start that is nothing, unless there are no moves either.
pub fn write_position_command(fen: Option<String>, moves: &[Move], out: &mut Vec<u8>) {
    match fen {
        Some(fen) => {
            let then = if moves.is_empty() { "" } else { " moves" };
            out.extend_from_slice(format!("position fen {fen}{then}").as_bytes());
        }
        None if moves.is_empty() => out.extend_from_slice(b"position startpos"),
        None => {}
    }
}
