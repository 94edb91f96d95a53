//! What stands around a transcript that was pasted: the players with their score, or a link.

use nom::Parser;
use nom::bytes::complete::take_while_m_n;
use nom::character::complete::{one_of, space0, space1};
use nom::combinator::recognize;
use nom::sequence::delimited;

use super::result::stated;
use crate::formats::{End, is_moves};
use crate::games::{fewest_moves, max_side_score};
use crate::model::{ParsedRecord, RecordedResult, Score, Span, tag};
use crate::text::{decode, trim};

/// `Ames 36-28 Brook`, with Black first.
pub struct Heading<'a> {
    names: [&'a [u8]; 2],
    score: &'a [u8],
    /// The rest of the line.
    pub rest: &'a [u8],
}

impl<'a> Heading<'a> {
    pub fn read(line: &'a [u8]) -> Option<Heading<'a>> {
        const LONGEST_NAME: usize = 60;
        let count = || take_while_m_n::<_, _, ()>(1, 2, |byte: u8| byte.is_ascii_digit());
        let mut score =
            delimited(space1, recognize((count(), space0, one_of("-:"), space0, count())), space1);
        let (at, (after, score)) = (1..line.len().min(LONGEST_NAME))
            .filter(|&at| line[at] == b' ')
            .find_map(|at| Some((at, score.parse(&line[at..]).ok()?)))?;
        let is_moves = |word: &[u8]| is_moves(word) && word.iter().any(u8::is_ascii_digit) || word == b"1.";
        let moves = after.split(u8::is_ascii_whitespace).find(|word| !word.is_empty() && is_moves(word));
        let (second, rest) = after.split_at(moves.map_or(after.len(), |word| Span::of(word, after).start()));
        let names = [trim(&line[..at]), trim(second).strip_suffix(b":").unwrap_or(trim(second))];
        let is_name = |name: &&[u8]| {
            let mut words = name.split(u8::is_ascii_whitespace);
            (1..LONGEST_NAME).contains(&name.len())
                && words.clone().count() <= 4
                && !words.any(|word| !word.is_empty() && is_moves(word))
                && decode(name).contains(char::is_alphabetic)
        };
        let is_score = matches!(stated(score), Some(RecordedResult::Score(Score::Discs { black, white })) if (2..=max_side_score()).contains(&(black + white)));
        (is_score && names.iter().all(is_name)).then_some(Heading { names, score, rest })
    }

    pub fn add_to(&self, source: &[u8], record: &mut ParsedRecord) {
        for (name, text) in [tag::BLACK, tag::WHITE].into_iter().zip(self.names) {
            record.store_tag(name, text, Span::of(text, source));
        }
        record.set_result(stated(self.score).unwrap_or_default(), Span::of(self.score, source));
    }
}

/// How much of `bytes` is a heading on a line of its own, with a line after it that passes `is_record`. That may be nothing.
pub fn heading_len(bytes: &[u8], end: End, is_record: impl Fn(&[u8]) -> bool) -> Option<usize> {
    let line = end.line(bytes, 0)?;
    if Heading::read(line.text).is_none_or(|heading| !heading.rest.is_empty()) {
        return Some(0);
    }
    let next = end.past_blank_lines(bytes, line.next)?;
    Some(if is_record(end.line(bytes, next)?.text) { next } else { 0 })
}

/// A link that is the whole line, and the longest part of it that is at least three moves.
pub fn link(line: &[u8]) -> Option<&[u8]> {
    let is_link = (line.starts_with(b"http://") || line.starts_with(b"https://")) && !line.contains(&b' ');
    let parts = is_link.then(|| line.split(|byte| !byte.is_ascii_alphanumeric()))?;
    parts
        .filter(|part| part.len() >= 6 && fewest_moves(part).is_some_and(|moves| moves * 2 == part.len()))
        .max_by_key(|part| part.len())
}
