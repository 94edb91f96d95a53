//! The framer's rules for the comments that follow a result and still belong to its game.

use nom::Err::Incomplete;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{one_of, space0};
use nom::combinator::{opt, peek, value};
use nom::multi::many0_count;

use super::grammar::{Framing, Grammar, NEEDS_MORE, NO_MATCH};
use crate::formats::End;
use crate::text::is_line_break;

impl<'a> Grammar<'a> {
    /// Parses the comments on the line of the result, and the lines of comments right below it. The result's own
    /// rule has made sure that the next byte which is not a blank is at hand.
    #[inline]
    pub fn remarks(self, text: &'a [u8]) -> Framing<'a> {
        if !matches!(text.trim_ascii_start().first(), Some(b'{' | b';')) {
            return Ok((text, ()));
        }
        let lines_below = many0_count(|text| self.line_of_remarks(text));
        value((), (|text| self.comments_on_line(text), lines_below)).parse(text)
    }

    /// Parses any comments in braces, and then any `;` comment with its line break.
    fn comments_on_line(self, text: &'a [u8]) -> Framing<'a> {
        let (rest, _) = many0_count((space0, |text| self.braced_comment(text))).parse(text)?;
        self.see_past_spaces(rest)?;
        let line_comment = (space0, tag(";"), |text| self.rest_of_line(text));
        value((), opt(line_comment)).parse(rest)
    }

    /// Parses the next line, if it holds comments and nothing else.
    fn line_of_remarks(self, text: &'a [u8]) -> Framing<'a> {
        let line = (
            |text| self.line_end(text),
            |text| self.see_past_spaces(text),
            peek((space0, one_of("{;"))),
            |text| self.comments_on_line(text),
            peek(|text| self.line_end(text)),
        );
        match value((), line).parse(text) {
            Ok(found) => Ok(found),
            Err(Incomplete(_)) if self.end == End::More => Err(NEEDS_MORE),
            // A comment that is left open or cut off gets a frame of its own, so that this game stays valid.
            Err(_) => Err(NO_MATCH),
        }
    }

    /// Parses up to the start of a line or the end of the file, over nothing but spaces.
    fn line_end(self, text: &'a [u8]) -> Framing<'a> {
        let before = &self.bytes[..self.offset(text)];
        if before.last().copied().is_some_and(is_line_break) {
            return Ok((text, ()));
        }
        let (rest, _) = space0(text)?;
        let line_break = (peek(one_of("\r\n")), |text| self.rest_of_line(text));
        alt((value((), line_break), |text| self.end_of_file(text))).parse(rest)
    }

    /// Asks for more bytes if only spaces are left. It consumes nothing.
    fn see_past_spaces(self, text: &'a [u8]) -> Framing<'a> {
        let (after_spaces, _) = space0(text)?;
        if after_spaces.is_empty() && self.end == End::More { Err(NEEDS_MORE) } else { Ok((text, ())) }
    }
}
