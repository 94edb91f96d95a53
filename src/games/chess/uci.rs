//! The command with which a chess engine is given a game.

use nom::branch::alt;
use nom::bytes::complete::{tag, take_till};
use nom::combinator::{opt, value};
use nom::sequence::{delimited, preceded};
use nom::{IResult, Parser};

use super::moves::Move;
use crate::text::blanks;

/// Parses `position startpos` or `position fen ...`, then perhaps `moves`. It gives the FEN, if there is one.
pub fn position_command(text: &[u8]) -> IResult<&[u8], Option<&[u8]>, ()> {
    let start = alt((value(None, tag("startpos")), preceded(tag("fen"), fen).map(Some)));
    delimited((tag("position"), blanks), start, (blanks, opt(tag("moves")))).parse(text)
}

/// Parses a FEN, which reaches to the word `moves` or else to the end of the line.
fn fen(text: &[u8]) -> IResult<&[u8], &[u8], ()> {
    let (_, line) = take_till(|byte| matches!(byte, b'\n' | b'\r')).parse(text)?;
    let len = memchr::memmem::find(line, b"moves").unwrap_or(line.len());
    let (fen, rest) = text.split_at(len);
    Ok((rest, fen.trim_ascii()))
}

/// Writes what comes before the moves. From the usual start that is nothing, unless there are no moves either.
pub fn write_position_command(fen: Option<String>, moves: &[Move], out: &mut Vec<u8>) {
    if let Some(fen) = fen {
        out.extend_from_slice(b"position fen ");
        out.extend_from_slice(fen.as_bytes());
        if !moves.is_empty() {
            out.extend_from_slice(b" moves");
        }
    } else if moves.is_empty() {
        out.extend_from_slice(b"position startpos");
    }
}
