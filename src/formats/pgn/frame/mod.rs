//! The structure of a PGN file, as far as it takes to find where each game ends.
//!
//! This file has the grammar of a whole frame, and `tags` and `movetext` that of the two halves of a game.
//! `remarks` has the comments after a result. `skim` passes quickly over the stretches in which no rule could match.

mod grammar;
mod movetext;
mod remarks;
mod skim;
mod tags;

use memchr::{memchr2, memmem};
use nom::Err::Failure;
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_a, take, take_till1};
use nom::combinator::{value, verify};
use nom::sequence::preceded;

pub use self::grammar::next_game;
use self::grammar::{EVENT_TAG, Framing, Grammar, NO_MATCH, Stop, needed};
use crate::formats::syntax::result::terminator;
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind};
use crate::text::{blank_len, line_at};

/// The byte with which DOS ends a file.
const END_OF_FILE_BYTE: u8 = 0x1A;

/// Returns the frame that opens `bytes`, or `None` if more bytes are needed to tell where it ends.
pub fn frame(bytes: &[u8], end: End) -> Option<Frame> {
    let grammar = Grammar { bytes, end };
    match grammar.frame(bytes) {
        Ok((rest, kind)) => end.close(kind, bytes, grammar.offset(rest)),
        Err(Failure(Stop::GameEnds(len))) => end.close(FrameKind::Record, bytes, len),
        Err(_) => None,
    }
}

impl<'a> Grammar<'a> {
    fn frame(self, text: &'a [u8]) -> Framing<'a, FrameKind> {
        let indentation = || take(blank_len(text));
        alt((
            |text| self.blank_lines(text),
            value(FrameKind::Filler, |text| self.escaped_line(text)),
            value(FrameKind::Filler, preceded(indentation(), |text| self.wrapper(text))),
            preceded(indentation(), |text| self.game_or_stray_text(text)),
        ))
        .parse(text)
    }

    /// Matches before blank lines. It consumes nothing, because every frame takes the blank lines after it.
    fn blank_lines(self, text: &'a [u8]) -> Framing<'a, FrameKind> {
        let (blanks, rest) = text.split_at(blank_len(text));
        self.look_ahead_unless_capped(rest)?;
        let is_only_indentation = !rest.is_empty() && memchr2(b'\n', b'\r', blanks).is_none();
        if is_only_indentation {
            return Err(NO_MATCH);
        }
        let kind = if blanks.contains(&END_OF_FILE_BYTE) { FrameKind::Skipped } else { FrameKind::Filler };
        Ok((text, kind))
    }

    /// Parses a game with the comments before it. If no game follows them, they are passed over.
    #[inline]
    fn game_or_stray_text(self, text: &'a [u8]) -> Framing<'a, FrameKind> {
        let (text, _) = self.comments(text)?;
        alt((
            value(FrameKind::Record, (|text| self.tags(text), |text| self.movetext(text))),
            value(FrameKind::Skipped, |text| self.end_of_file(text)),
            value(FrameKind::Skipped, |text| self.junk(text)),
            value(FrameKind::Skipped, |text| self.prose(text)),
            value(FrameKind::Record, |text| self.movetext(text)),
        ))
        .parse(text)
    }

    /// Parses bytes that can open no game, or a result that was written twice.
    fn junk(self, text: &'a [u8]) -> Framing<'a> {
        let word = take_till1(|byte: u8| byte.is_ascii_whitespace());
        let lone_result = verify(word, |word: &[u8]| terminator(word).is_some());
        let (rest, _) = alt((is_a(&b"}\x1A\xFF\0"[..]), lone_result)).parse(text)?;
        self.look_ahead(rest)
    }

    /// Parses a line that is neither tags nor movetext, up to any game that begins on it.
    fn prose(self, text: &'a [u8]) -> Framing<'a> {
        /// One line may hold many games, so only this much of it is looked at.
        const HEAD_LEN: usize = 60;
        self.look_ahead(text)?;
        let head = line_at(&text[..text.len().min(HEAD_LEN)], 0).text;
        let is_prose = matches!(shape(head), Shape::Prose | Shape::Rule | Shape::Comment | Shape::Blank);
        if head.starts_with(b"1.") || !is_prose {
            return Err(NO_MATCH);
        }
        let line = needed(self.end.line(text, 0))?;
        let len = memmem::find(line.text, EVENT_TAG).unwrap_or(line.next);
        Ok((&text[len..], ()))
    }
}
