//! The text around a transcript that was pasted: the players with their score, or a link.

use nom::Parser;
use nom::character::complete::{one_of, space0, space1};
use nom::combinator::recognize;
use nom::sequence::delimited;

use super::parsers::{Parsed, side_score};
use super::result::stated;
use crate::formats::{End, is_moves};
use crate::games::{fewest_moves, max_side_score};
use crate::model::{ParsedRecord, RecordedResult, Score, Span, tag};
use crate::text::{decode, trim};

/// A player's name is shorter than this, in bytes.
const NAME_LIMIT: usize = 60;

const MOST_WORDS_IN_NAME: usize = 4;

/// The players and their score, with Black first: `Ames 36-28 Brook`.
pub struct Heading<'a> {
    black: &'a [u8],
    score: &'a [u8],
    white: &'a [u8],
    /// The rest of the line, from the first move on.
    pub rest: &'a [u8],
}

impl<'a> Heading<'a> {
    /// Reads the heading that opens a line.
    pub fn read(line: &'a [u8]) -> Option<Heading<'a>> {
        let heading = Heading::split_at_score(line)?;
        let is_plausible = is_disc_score(heading.score) && is_name(heading.black) && is_name(heading.white);
        is_plausible.then_some(heading)
    }

    /// Splits a line at the first thing that is written like a score.
    fn split_at_score(line: &'a [u8]) -> Option<Heading<'a>> {
        for at in 1..line.len().min(NAME_LIMIT) {
            if line[at] == b' '
                && let Ok((after_score, score)) = score_between_blanks(&line[at..])
            {
                let (white, rest) = split_before_moves(after_score);
                let white = trim(white);
                let white = white.strip_suffix(b":").unwrap_or(white);
                return Some(Heading { black: trim(&line[..at]), score, white, rest });
            }
        }
        None
    }

    /// Gives a record these players and this result. The heading must have been read from `source`.
    pub fn add_to(&self, source: &[u8], record: &mut ParsedRecord) {
        record.store_tag(tag::BLACK, self.black, Span::of(self.black, source));
        record.store_tag(tag::WHITE, self.white, Span::of(self.white, source));
        record.set_result(stated(self.score).unwrap_or_default(), Span::of(self.score, source));
    }
}

fn score_between_blanks(text: &[u8]) -> Parsed<'_> {
    let score = recognize((side_score, space0, one_of("-:"), space0, side_score));
    delimited(space1, score, space1).parse(text)
}

fn split_before_moves(text: &[u8]) -> (&[u8], &[u8]) {
    match text.split(u8::is_ascii_whitespace).find(|word| begins_moves(word)) {
        Some(word) => text.split_at(Span::of(word, text).start()),
        None => text.split_at(text.len()),
    }
}

/// Says whether a word is moves or the first move number. A word with no digit could as well be a name.
fn begins_moves(word: &[u8]) -> bool {
    word == b"1." || (word.iter().any(u8::is_ascii_digit) && is_moves(word))
}

fn is_disc_score(text: &[u8]) -> bool {
    let Some(RecordedResult::Score(Score::Discs { black, white })) = stated(text) else { return false };
    (2..=max_side_score()).contains(&(black + white))
}

fn is_name(text: &[u8]) -> bool {
    let words = || text.split(u8::is_ascii_whitespace);
    (1..NAME_LIMIT).contains(&text.len())
        && words().count() <= MOST_WORDS_IN_NAME
        && !words().any(begins_moves)
        && decode(text).contains(char::is_alphabetic)
}

/// Returns the length of a heading that has the first line to itself, with the blank lines after it.
/// That is zero unless the next line passes `is_record`, and `None` if more bytes are needed to tell.
pub fn heading_len(bytes: &[u8], end: End, is_record: impl Fn(&[u8]) -> bool) -> Option<usize> {
    let line = end.line(bytes, 0)?;
    let is_lone_heading = Heading::read(line.text).is_some_and(|heading| heading.rest.is_empty());
    if !is_lone_heading {
        return Some(0);
    }
    let next_start = end.past_blank_lines(bytes, line.next)?;
    let next_line = end.line(bytes, next_start)?;
    Some(if is_record(next_line.text) { next_start } else { 0 })
}

/// Returns the moves in a link that is the whole line: its longest part that is a run of squares.
pub fn moves_in_link(line: &[u8]) -> Option<&[u8]> {
    let is_link = (line.starts_with(b"http://") || line.starts_with(b"https://")) && !line.contains(&b' ');
    if !is_link {
        return None;
    }
    let parts = line.split(|byte| !byte.is_ascii_alphanumeric());
    parts.filter(|part| is_run_of_squares(part)).max_by_key(|part| part.len())
}

/// Says whether a word is at least three moves, of two bytes each.
fn is_run_of_squares(word: &[u8]) -> bool {
    const SQUARE_LEN: usize = 2;
    word.len() >= 3 * SQUARE_LEN && fewest_moves(word).is_some_and(|moves| moves * SQUARE_LEN == word.len())
}
