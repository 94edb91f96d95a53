//! The basis of the framer's grammar: how its parsers stop, and the rules that all its parts use.

use memchr::{memchr_iter, memmem};
use nom::Err::{Error, Failure, Incomplete};
use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take_while_m_n};
use nom::combinator::{eof, value};
use nom::error::{ErrorKind, ParseError};
use nom::multi::many0_count;
use nom::sequence::preceded;
use nom::{IResult, Needed, Parser};

use crate::formats::End;
use crate::formats::pgn::tag_pair;
use crate::text::{blank_len, find_any, is_line_break};

/// Nearly every game opens with these bytes, so the framer looks for them when it has lost its way.
pub const EVENT_TAG: &[u8] = b"[Event \"";

/// Returns where the next line begins that opens with an Event tag. The first line does not count.
pub fn next_event_line(bytes: &[u8]) -> Option<usize> {
    memmem::find_iter(bytes, EVENT_TAG).find(|&at| at > 0 && is_line_break(bytes[at - 1]))
}

/// Returns where the next game plainly begins, in bytes that begin inside one that is too large.
pub fn next_game(bytes: &[u8]) -> Option<usize> {
    memchr_iter(b'[', bytes).find(|&at| opens_game(&bytes[..at], &bytes[at..]))
}

/// Says whether a text opens with a tag that follows a result or a blank line, or with an Event tag on its own line.
fn opens_game(before: &[u8], text: &[u8]) -> bool {
    const LOOKED_AT: usize = 32;
    const RESULTS: [&[u8]; 4] = [b" 1-0", b" 0-1", b" 1/2-1/2", b" *"];
    const BLANK_LINES: [&[u8]; 3] = [b"\n\n", b"\n\r\n", b"\r\r"];
    let before = &before[before.len().saturating_sub(LOOKED_AT)..];
    if !tag_pair::opens(&text[..text.len().min(LOOKED_AT)]) {
        return false;
    }
    let is_event_line = text.starts_with(EVENT_TAG) && before.last().is_some_and(|&byte| is_line_break(byte));
    is_event_line
        || BLANK_LINES.iter().any(|blank_line| before.ends_with(blank_line))
        || RESULTS.iter().any(|result| before.trim_ascii_end().ends_with(result))
}

/// The reason why a parser stopped. A parser that needs more bytes returns [`Incomplete`] instead.
pub enum Stop {
    NoMatch,
    /// The game ends at this offset. It comes as a [`Failure`], which stops every parser around it too.
    GameEnds(usize),
}

impl ParseError<&[u8]> for Stop {
    fn from_error_kind(_: &[u8], _: ErrorKind) -> Stop {
        Stop::NoMatch
    }

    fn append(_: &[u8], _: ErrorKind, other: Stop) -> Stop {
        other
    }
}

/// The outcome of one of the framer's parsers.
pub type Framing<'a, T = ()> = IResult<&'a [u8], T, Stop>;

pub const NO_MATCH: nom::Err<Stop> = Error(Stop::NoMatch);

pub const NEEDS_MORE: nom::Err<Stop> = Incomplete(Needed::Unknown);

pub fn game_ends(offset: usize) -> nom::Err<Stop> {
    Failure(Stop::GameEnds(offset))
}

/// Returns what [`End`] has found, or asks for more bytes if it could not tell.
pub fn needed<T>(found: Option<T>) -> Result<T, nom::Err<Stop>> {
    found.ok_or(NEEDS_MORE)
}

/// The framer's grammar, with a method for each rule.
#[derive(Clone, Copy)]
pub struct Grammar<'a> {
    /// The bytes from the start of the frame. Every rule is given a suffix of them, and may look back.
    pub bytes: &'a [u8],
    pub end: End,
}

impl<'a> Grammar<'a> {
    /// Parses the marks that forums and Markdown put around PGN.
    #[inline]
    pub fn wrapper(self, text: &'a [u8]) -> Framing<'a> {
        const LONGEST_OPTIONS: usize = 48;
        let options = take_while_m_n(0, LONGEST_OPTIONS, |byte| !b"]\"\n\r".contains(&byte));
        let forum_tag = value((), (alt((tag_no_case("[pgn"), tag_no_case("[/pgn"))), options, tag("]")));
        let code_fence = preceded(tag("```"), |text| self.rest_of_line(text));
        alt((forum_tag, code_fence)).parse(text)
    }

    /// Parses any number of comments, each with the blanks after it, and counts them.
    #[inline]
    pub fn comments(self, text: &'a [u8]) -> Framing<'a, usize> {
        many0_count((|text| self.comment(text), |text| self.blanks(text))).parse(text)
    }

    #[inline]
    pub fn comment(self, text: &'a [u8]) -> Framing<'a> {
        let line_comment = preceded(tag(";"), |text| self.rest_of_line(text));
        alt((|text| self.braced_comment(text), line_comment, |text| self.escaped_line(text))).parse(text)
    }

    /// Parses a comment in braces. If it meets another `{` or no `}`, and a new game begins inside it, then it
    /// was left open, and its own game ends there.
    #[inline]
    pub fn braced_comment(self, text: &'a [u8]) -> Framing<'a> {
        let (mut rest, _) = tag("{").parse(text)?;
        while let Some(brace) = find_any(rest, *b"{}") {
            if rest[brace] == b'}' {
                return Ok((&rest[brace + 1..], ()));
            }
            if let Some(next_game) = next_event_line(&rest[..brace]) {
                return Err(game_ends(self.offset(rest) + next_game));
            }
            rest = &rest[brace + 1..];
        }
        if self.end == End::More {
            return Err(NEEDS_MORE);
        }
        let game_end = match next_event_line(rest) {
            Some(next_game) => self.offset(rest) + next_game,
            None => needed(self.end.at_eof(self.bytes))?,
        };
        Err(game_ends(game_end))
    }

    /// Parses a line with `%` in its first column.
    #[inline]
    pub fn escaped_line(self, text: &'a [u8]) -> Framing<'a> {
        let (rest, _) = tag("%").parse(text)?;
        let at = self.offset(text);
        let opens_line = at == 0 || is_line_break(self.bytes[at - 1]);
        if opens_line { self.rest_of_line(rest) } else { Err(NO_MATCH) }
    }

    /// Parses up to the start of the next line.
    pub fn rest_of_line(self, text: &'a [u8]) -> Framing<'a> {
        let line = needed(self.end.line(text, 0))?;
        Ok((&text[line.next..], ()))
    }

    fn blanks(self, text: &'a [u8]) -> Framing<'a> {
        self.look_ahead(&text[blank_len(text)..])
    }

    pub fn end_of_file(self, text: &'a [u8]) -> Framing<'a> {
        eof(text)?;
        needed(self.end.at_eof(text))?;
        Ok((text, ()))
    }

    /// Asks for more bytes, unless there are enough to tell what comes next. It consumes nothing.
    #[inline]
    pub fn look_ahead(self, text: &'a [u8]) -> Framing<'a> {
        needed(self.end.sees(text, 0))?;
        Ok((text, ()))
    }

    /// Looks ahead, but makes do with the bytes at hand if the frame may have no more.
    #[inline]
    pub fn look_ahead_unless_capped(self, text: &'a [u8]) -> Framing<'a> {
        if self.end == End::Cap { Ok((text, ())) } else { self.look_ahead(text) }
    }

    /// Returns where a suffix of the frame's bytes begins.
    pub fn offset(self, text: &[u8]) -> usize {
        self.bytes.len() - text.len()
    }
}
