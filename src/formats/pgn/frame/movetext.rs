//! The framer's rules for the movetext of a game, which look only for where it ends.

use memchr::memrchr2;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::take;
use nom::character::complete::one_of;
use nom::combinator::{peek, value};
use nom::multi::many_till;
use nom::sequence::preceded;

use super::grammar::{Framing, Grammar, NO_MATCH, game_ends};
use super::skim::next_mark;
use crate::formats::pgn::tag_pair;
use crate::formats::syntax::movetext::spaced_result;
use crate::formats::syntax::result::{terminator, usual_result};
use crate::text::{blank_len, with_simd};

/// Each side of a result's hyphen has at most this many bytes, as `1/2 ` has.
const LONGEST_SIDE: usize = 4;

/// The results that end a game even where they are glued to a move.
const GLUED_RESULTS: [&[u8]; 12] = [
    b"1-0",
    b"0-1",
    b"1/2-1/2",
    b"*",
    b"1/2-0",
    b"0-1/2",
    "½-½".as_bytes(),
    "½-0".as_bytes(),
    "0-½".as_bytes(),
    b"\xBD-\xBD",
    b"\xBD-0",
    b"0-\xBD",
];

impl<'a> Grammar<'a> {
    /// Parses movetext, which ends with a result, at the next game's tags, or with the file.
    #[inline]
    pub fn movetext(self, text: &'a [u8]) -> Framing<'a> {
        let ending = alt((
            preceded(|text| self.result(text), |text| self.remarks(text)),
            |text| self.next_game(text),
            |text| self.end_of_file(text),
        ));
        let comment_or_byte = alt((|text| self.comment(text), value((), take(1usize))));
        let up_to_ending = many_till(preceded(comment_or_byte, skip_to_mark), ending);
        value((), preceded(skip_to_mark, up_to_ending)).parse(text)
    }

    /// Parses a result from its hyphen or star on, unless it closes a variation.
    #[inline]
    fn result(self, text: &'a [u8]) -> Framing<'a> {
        peek(one_of("-*")).parse(text)?;
        // Most hyphens are those of castling.
        if text.starts_with(b"-O") {
            return Err(NO_MATCH);
        }
        self.look_ahead(text)?;
        let end = result_end(self.bytes, self.offset(text)).ok_or(NO_MATCH)?;
        let rest = &self.bytes[end..];
        let after_blanks = &rest[blank_len(rest)..];
        self.look_ahead_unless_capped(after_blanks)?;
        if after_blanks.starts_with(b")") { Err(NO_MATCH) } else { Ok((rest, ())) }
    }

    /// Ends the game before a tag or a wrapper that stands in its movetext.
    fn next_game(self, text: &'a [u8]) -> Framing<'a> {
        /// A tag must show itself within this many bytes, which the look ahead is sure to have.
        const HEAD_LEN: usize = 64;
        peek(one_of("[`")).parse(text)?;
        self.look_ahead(text)?;
        let at = self.offset(text);
        let is_wrapper = at > 0 && (text.starts_with(b"```") || self.wrapper(text).is_ok());
        if !is_wrapper && !tag_pair::opens(&text[..text.len().min(HEAD_LEN)]) {
            return Err(NO_MATCH);
        }
        Err(game_ends(before_indentation(self.bytes, at)))
    }
}

/// Passes over all that cannot end a game or hide its end.
#[inline]
fn skip_to_mark(text: &[u8]) -> Framing<'_> {
    let mark = with_simd!(simd => next_mark(simd, text));
    Ok((&text[mark.unwrap_or(text.len())..], ()))
}

/// Returns the start of the line if only a few blanks stand between that and `at`, and otherwise `at`.
fn before_indentation(bytes: &[u8], at: usize) -> usize {
    const LOOK_BACK: usize = 16;
    let from = at.saturating_sub(LOOK_BACK);
    let Some(line_break) = memrchr2(b'\n', b'\r', &bytes[from..at]) else { return at };
    let line_start = from + line_break + 1;
    let indentation = &bytes[line_start..at];
    if blank_len(indentation) == indentation.len() { line_start } else { at }
}

/// Returns the end of the result whose hyphen or star is at `mark`, if it is one.
#[inline]
fn result_end(bytes: &[u8], mark: usize) -> Option<usize> {
    if bytes[mark..].starts_with(b"- ")
        && let Some(end) = spaced_result_end(bytes, mark)
    {
        return Some(end);
    }
    // The last two bytes here are those of `½`.
    let is_in_result = |byte: &&u8| byte.is_ascii_digit() || b"/\xC2\xBD".contains(byte);
    let len_after = bytes[mark + 1..].iter().take(LONGEST_SIDE).take_while(is_in_result).count();
    let end = mark + 1 + len_after;
    let word_goes_on = bytes.get(end).is_some_and(|byte| byte.is_ascii_alphanumeric() || *byte == b'-');
    if word_goes_on {
        return None;
    }
    let len_before = bytes[..mark].iter().rev().take(LONGEST_SIDE).take_while(is_in_result).count();
    let start = mark - len_before;
    let word = &bytes[start..end];
    if usual_result(word).is_some() {
        return Some(end);
    }
    let stands_alone = start == 0 || !bytes[start - 1].is_ascii_alphabetic();
    let is_result = (stands_alone && terminator(word).is_some())
        || GLUED_RESULTS.iter().any(|result| word.ends_with(result));
    decimal_result_end(bytes, mark).or(is_result.then_some(end))
}

/// Returns the end of a result such as `0.5-0.5` around this hyphen, if there is one.
fn decimal_result_end(bytes: &[u8], hyphen: usize) -> Option<usize> {
    const SECOND_HALF: &[u8] = b"-0.5";
    let (before, after) = bytes.split_at(hyphen);
    let has_first_side = before.ends_with(b"0.5") || before.ends_with(b"0");
    (has_first_side && after.starts_with(SECOND_HALF)).then_some(hyphen + SECOND_HALF.len())
}

/// Returns the end of a result such as `1 - 0` around this hyphen, if there is one.
fn spaced_result_end(bytes: &[u8], hyphen: usize) -> Option<usize> {
    for start in hyphen.saturating_sub(LONGEST_SIDE)..hyphen {
        let opens_word = start == 0 || bytes[start - 1].is_ascii_whitespace();
        if opens_word && let Ok((rest, ())) = spaced_result(&bytes[start..]) {
            return Some(bytes.len() - rest.len());
        }
    }
    None
}
