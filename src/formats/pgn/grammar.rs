//! The structure of a PGN file, as far as it takes to find where each game ends.
//!
//! `tag_pair` has the grammar of a tag, and `syntax::movetext` that of the moves. `skim` passes
//! quickly over the stretches in which nothing here could match.

use std::collections::HashSet;

use memchr::{memchr, memchr2, memmem, memrchr2};
use nom::Err::{Error, Failure, Incomplete};
use nom::branch::alt;
use nom::bytes::complete::{is_a, tag, tag_no_case, take, take_till1, take_while_m_n};
use nom::character::complete::{one_of, space0};
use nom::combinator::{eof, opt, peek, value, verify};
use nom::error::{ErrorKind, ParseError};
use nom::multi::{many_till, many0_count};
use nom::sequence::preceded;
use nom::{IResult, Needed, Parser};

use super::skim::{last_plain_tag, next_mark};
use super::tag_pair::{self, Quoting};
use crate::formats::syntax::movetext::spaced_result;
use crate::formats::syntax::result::terminator;
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind};
use crate::text::{Cursor, blank_len, find_any, line_at, with_simd};

/// The line that recovery looks for.
const EVENT: &[u8] = b"[Event \"";

pub fn resume(bytes: &[u8]) -> Option<usize> {
    memmem::find_iter(bytes, EVENT).find(|&at| at > 0 && opens_line(bytes, at))
}

fn opens_line(bytes: &[u8], at: usize) -> bool {
    at == 0 || matches!(bytes[at - 1], b'\n' | b'\r')
}

/// Why a parser did not return. One that needs more bytes returns [`Incomplete`] instead.
enum Stop {
    NoMatch,
    /// As a [`Failure`]: the game ends at this offset, however deep the parser is.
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

type Parsed<'a, T = ()> = IResult<&'a [u8], T, Stop>;

fn needed<T>(found: Option<T>) -> Result<T, nom::Err<Stop>> {
    found.ok_or(Incomplete(Needed::Unknown))
}

pub fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    match (Grammar { bytes, end }).frame(bytes) {
        Ok((rest, kind)) => end.close(kind, bytes, bytes.len() - rest.len()),
        Err(Failure(Stop::GameEnds(len))) => end.close(FrameKind::Record, bytes, len),
        Err(_) => None,
    }
}

/// The bytes from the start of a frame. Every parser is given a suffix of them, and may look back.
#[derive(Clone, Copy)]
struct Grammar<'a> {
    bytes: &'a [u8],
    end: End,
}

impl<'a> Grammar<'a> {
    /// Comments before a game belong to it. If no game follows, they are passed over.
    fn frame(self, text: &'a [u8]) -> Parsed<'a, FrameKind> {
        let comments = many0_count((|text| self.comment(text), |text| self.blanks(text)));
        let game = alt((
            value(FrameKind::Record, (|text| self.tags(text), |text| self.movetext(text))),
            value(FrameKind::Skipped, alt((|text| self.end_of_file(text), |text| self.stray_text(text)))),
            value(FrameKind::Record, |text| self.movetext(text)),
        ));
        alt((
            |text| self.blank_lines(text),
            value(FrameKind::Filler, |text| self.escaped_line(text)),
            value(FrameKind::Filler, preceded(take(blank_len(text)), |text| self.wrapper(text))),
            preceded((take(blank_len(text)), comments), game),
        ))
        .parse(text)
    }

    /// It consumes nothing, because every frame takes the blank lines after it.
    fn blank_lines(self, text: &'a [u8]) -> Parsed<'a, FrameKind> {
        let blanks = &text[..blank_len(text)];
        needed(self.end.sees(text, blanks.len()).or((self.end == End::Cap).then_some(())))?;
        match blanks.len() == text.len() || memchr2(b'\n', b'\r', blanks).is_some() {
            true => Ok((text, if blanks.contains(&0x1A) { FrameKind::Skipped } else { FrameKind::Filler })),
            false => Err(Error(Stop::NoMatch)),
        }
    }

    /// What forums and Markdown put around PGN.
    #[inline]
    fn wrapper(self, text: &'a [u8]) -> Parsed<'a> {
        let options = take_while_m_n(0, 48, |byte| !b"]\"\n\r".contains(&byte));
        let forum_tag = value((), (alt((tag_no_case("[pgn"), tag_no_case("[/pgn"))), options, tag("]")));
        alt((forum_tag, preceded(tag("```"), |text| self.line(text)))).parse(text)
    }

    /// What is neither a tag nor movetext, such as a result that was written twice.
    fn stray_text(self, text: &'a [u8]) -> Parsed<'a> {
        let prose = |text: &'a [u8]| {
            // One line may hold many games, so only its first bytes are looked at.
            let head = line_at(&text[..text.len().min(60)], 0).text;
            self.enough(text)?;
            let is_prose = matches!(shape(head), Shape::Prose | Shape::Rule | Shape::Comment | Shape::Blank);
            if head.starts_with(b"1.") || !is_prose {
                return Err(Error(Stop::NoMatch));
            }
            let line = needed(self.end.line(text, 0))?;
            Ok((&text[memmem::find(line.text, EVENT).unwrap_or(line.next)..], ()))
        };
        let lone_result = verify(take_till1(|byte: u8| byte.is_ascii_whitespace()), |word: &[u8]| {
            terminator(word).is_some()
        });
        let junk = alt((is_a(&b"}\x1A\xFF\0"[..]), lone_result));
        alt((preceded(junk, |text| self.enough(text)), prose)).parse(text)
    }

    /// After a blank line, a name that was seen before begins a new game.
    #[inline]
    fn tags(self, first: &'a [u8]) -> Parsed<'a> {
        peek(tag("[")).parse(first)?;
        let (mut text, mut seen) =
            (&first[with_simd!(simd => last_plain_tag(simd, first, 0))..], None::<HashSet<&[u8]>>);
        let mut follows_blank_line = false;
        while text.starts_with(b"[") && !text.starts_with(b"[/") || text.len() == first.len() {
            let (gap, name) = self.tag(text)?;
            if follows_blank_line && seen.is_none() {
                seen = Some(tag_names(&first[..first.len() - text.len()]).collect());
            }
            if seen.as_mut().zip(name).is_some_and(|(seen, name)| !seen.insert(name) && follows_blank_line) {
                return Err(Failure(Stop::GameEnds(self.offset(text))));
            }
            let (rest, gap) = take(blank_len(gap)).parse(gap)?;
            follows_blank_line = gap.len() > 1 && gap != b"\r\n" && Cursor::START.after(gap).line > 2;
            (text, _) = self.enough(rest)?;
            if matches!(text.first(), Some(b'%' | b';' | b'{')) {
                // Comments belong to the tags if more tags follow, and to the movetext if not.
                let (after, _) =
                    many0_count((|text| self.comment(text), |text| self.blanks(text))).parse(text)?;
                if tag_pair::opens(after) {
                    follows_blank_line |= !text.starts_with(b"%");
                    text = after;
                }
            }
        }
        Ok((text, ()))
    }

    /// One tag and its name, or else the rest of a line that opens with `[`.
    #[inline]
    fn tag(self, text: &'a [u8]) -> Parsed<'a, Option<&'a [u8]>> {
        let Some(pair) = tag_pair::read(text) else {
            // More bytes might yet close the tag, until the line of its value has ended.
            self.line(&text[tag_pair::value_start(text)..])?;
            return Ok((&text[line_at(text, 0).text.len()..], None));
        };
        // How a badly quoted value is read depends on the rest of its line.
        if matches!(pair.quoting, Quoting::Raw | Quoting::Unquoted) {
            self.line(&text[pair.len..])?;
        }
        Ok((&text[pair.len..], Some(pair.name)))
    }

    /// It ends with a result, at the next game's tags, or with the file.
    #[inline]
    fn movetext(self, text: &'a [u8]) -> Parsed<'a> {
        let skim = |text: &'a [u8]| {
            Ok((&text[with_simd!(simd => next_mark(simd, text, 0)).unwrap_or(text.len())..], ()))
        };
        let ending = alt((
            preceded(|text| self.result(text), |text| self.trailing_comments(text)),
            |text| self.next_game(text),
            |text| self.end_of_file(text),
        ));
        let other = alt((|text| self.comment(text), value((), take(1usize))));
        value((), preceded(skim, many_till(preceded(other, skim), ending))).parse(text)
    }

    /// A result, from its hyphen or star on, unless it closes a variation.
    #[inline]
    fn result(self, text: &'a [u8]) -> Parsed<'a> {
        verify(one_of("-*"), |_| !text.starts_with(b"-O")).parse(text)?;
        self.enough(text)?;
        let end = result_end(self.bytes, self.offset(text)).ok_or(Error(Stop::NoMatch))?;
        let next = end + blank_len(&self.bytes[end..]);
        needed(self.end.sees(self.bytes, next).or((self.end == End::Cap).then_some(())))?;
        if self.bytes.get(next) == Some(&b')') {
            Err(Error(Stop::NoMatch))
        } else {
            Ok((&self.bytes[end..], ()))
        }
    }

    /// The comments on the line of the result.
    fn trailing_comments(self, text: &'a [u8]) -> Parsed<'a> {
        let (text, _) = many0_count((space0, |text| self.braced_comment(text))).parse(text)?;
        needed((self.end != End::More || !space0(text)?.0.is_empty()).then_some(()))?;
        value((), opt((space0, tag(";"), |text| self.line(text)))).parse(text)
    }

    /// A tag in movetext ends the game before it, or before its indentation.
    fn next_game(self, text: &'a [u8]) -> Parsed<'a> {
        (peek(one_of("[`")), |text| self.enough(text)).parse(text)?;
        let is_wrapper = self.offset(text) > 0 && (text.starts_with(b"```") || self.wrapper(text).is_ok());
        if !is_wrapper && !tag_pair::opens(&text[..text.len().min(64)]) {
            return Err(Error(Stop::NoMatch));
        }
        let (at, from) = (self.offset(text), self.offset(text).saturating_sub(16));
        let start = memrchr2(b'\n', b'\r', &self.bytes[from..at]).map_or(at, |last| from + last + 1);
        Err(Failure(Stop::GameEnds(if blank_len(&self.bytes[start..at]) == at - start { start } else { at })))
    }

    #[inline]
    fn comment(self, text: &'a [u8]) -> Parsed<'a> {
        let to_end_of_line = preceded(tag(";"), |text| self.line(text));
        alt((|text| self.braced_comment(text), to_end_of_line, |text| self.escaped_line(text))).parse(text)
    }

    /// A comment that meets another `{` or no `}` was left open, if a new game begins inside it.
    #[inline]
    fn braced_comment(self, text: &'a [u8]) -> Parsed<'a> {
        let (mut rest, _) = tag("{").parse(text)?;
        loop {
            let brace = find_any(rest, *b"{}");
            if let Some(close) = brace.filter(|&brace| rest[brace] == b'}') {
                return Ok((&rest[close + 1..], ()));
            }
            needed((brace.is_some() || self.end != End::More).then_some(()))?;
            let game = resume(&rest[..brace.unwrap_or(rest.len())]);
            match (game, brace) {
                (Some(len), _) => return Err(Failure(Stop::GameEnds(self.offset(rest) + len))),
                (None, Some(open)) => rest = &rest[open + 1..],
                (None, None) => return Err(Failure(Stop::GameEnds(needed(self.end.at_eof(self.bytes))?))),
            }
        }
    }

    /// A line with `%` in its first column.
    #[inline]
    fn escaped_line(self, text: &'a [u8]) -> Parsed<'a> {
        let opens = |_: &[u8]| opens_line(self.bytes, self.offset(text));
        preceded(verify(tag("%"), opens), |text| self.line(text)).parse(text)
    }

    fn line(self, text: &'a [u8]) -> Parsed<'a> {
        Ok((&text[needed(self.end.line(text, 0))?.next..], ()))
    }

    fn blanks(self, text: &'a [u8]) -> Parsed<'a> {
        self.enough(&text[blank_len(text)..])
    }

    fn end_of_file(self, text: &'a [u8]) -> Parsed<'a> {
        eof(text)?;
        needed(self.end.at_eof(text)).map(|_| (text, ()))
    }

    /// Asks for more bytes, unless there are enough to tell what comes next.
    #[inline]
    fn enough(self, text: &'a [u8]) -> Parsed<'a> {
        Ok((text, needed(self.end.sees(text, 0))?))
    }

    fn offset(self, text: &[u8]) -> usize {
        self.bytes.len() - text.len()
    }
}

fn tag_names(mut tags: &[u8]) -> impl Iterator<Item = &[u8]> {
    std::iter::from_fn(move || {
        loop {
            tags = &tags[memchr(b'[', tags)?..];
            let pair = tag_pair::read(tags);
            tags = &tags[pair.as_ref().map_or(1, |pair| pair.len)..];
            if let Some(pair) = pair {
                return Some(pair.name);
            }
        }
    })
}

/// The end of the result whose hyphen or star is at `at`, if it is one.
#[inline]
fn result_end(bytes: &[u8], at: usize) -> Option<usize> {
    if bytes.get(at + 1) == Some(&b' ') && bytes[at] == b'-' {
        let mut starts =
            (at.saturating_sub(4)..at).filter(|&start| start == 0 || bytes[start - 1].is_ascii_whitespace());
        if let Some((rest, ())) = starts.find_map(|start| spaced_result(&bytes[start..]).ok()) {
            return Some(bytes.len() - rest.len());
        }
    }
    let is_part = |byte: &&u8| byte.is_ascii_digit() || b"/\xC2\xBD".contains(byte);
    let end = at + 1 + bytes[at + 1..].iter().take(4).take_while(is_part).count();
    if bytes.get(end).is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte == b'-') {
        return None;
    }
    let start = at - bytes[..at].iter().rev().take(4).take_while(is_part).count();
    let word = &bytes[start..end];
    let glued: [&[u8]; 6] = [b"1-0", b"0-1", b"1/2-1/2", b"*", "½-½".as_bytes(), b"\xBD-\xBD"];
    let stands_alone = start == 0 || !bytes[start - 1].is_ascii_alphabetic();
    (glued.iter().any(|result| word.ends_with(result)) || (stands_alone && terminator(word).is_some()))
        .then_some(end)
}
