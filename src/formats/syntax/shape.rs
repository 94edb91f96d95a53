//! What a line of plain text looks like, told without a board.

use super::pasted::{Heading, link};
use crate::facts::Date;
use crate::formats::syntax::movetext::{WordPart, word_part};
use crate::games::{fewest_moves, read_start};
use crate::text::{chars, decode, fold, lines, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Blank,
    /// It opens with `#`.
    Comment,
    /// A code fence, or a row of dashes.
    Rule,
    /// Words or a date.
    Prose,
    /// It opens with a start position, and has this many moves.
    Position(usize),
    /// Mostly moves, numbers and results. It has about this many moves.
    Moves(usize),
    /// None of these: most likely a damaged move.
    Other,
}

impl Shape {
    pub fn moves(self) -> Option<usize> {
        match self {
            Shape::Position(moves) | Shape::Moves(moves) => Some(moves),
            _ => None,
        }
    }
}

/// Whether a line opens as moves plainly do. Framers ask this first, because [`shape`] is slow.
#[inline]
pub fn opens_with_move(line: &[u8]) -> bool {
    let is_square = |column: u8, row: u8| matches!((column | 0x20, row), (b'a'..=b'h', b'1'..=b'8'));
    let is_wordy = |bytes: &[u8]| bytes.iter().take(8).filter(|byte| byte.is_ascii_alphabetic()).count() > 5;
    match *line {
        [a, b, ..] if is_square(a, b) => !is_wordy(line),
        [b'A'..=b'Z', a, b, ..] | [b'1', b'.', b' ', a, b, ..] if is_square(a, b) => !is_wordy(line),
        [b'2'..=b'8', b'x', b'2'..=b'8', b':', a, b, b'=', ..] => is_square(a, b),
        _ => false,
    }
}

/// The length of a label such as `Moves:` that stands before at least three moves.
pub fn label_len(line: &[u8]) -> Option<usize> {
    let colon = line.iter().take(80).position(|&byte| byte == b':')?;
    let label = measure(&line[..colon]);
    let rest = measure(&line[colon + 1..]);
    (label.has_words && label.moves == 0 && rest.moves >= 3 && rest.other * 4 < rest.known)
        .then_some(colon + 1)
}

pub fn shape(line: &[u8]) -> Shape {
    let line = trim(line);
    if line.len() <= 5
        && opens_with_move(line)
        && line.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'=')
        && let Some(moves) = fewest_moves(line)
    {
        return Shape::Moves(moves);
    }
    let is_rule = line.len() >= 3 && line.iter().all(|byte| b"-=_~* ".contains(byte));
    if line.is_empty() || line.iter().all(|byte| b",;\t ".contains(byte)) {
        return Shape::Blank;
    } else if line.starts_with(b"#") {
        return Shape::Comment;
    } else if let Some((_, start)) = read_start(line) {
        return Shape::Position(measure(start.rest).moves);
    } else if let Some(moves) = link(line).or_else(|| Heading::read(line).map(|heading| heading.rest)) {
        return if moves.is_empty() { Shape::Prose } else { Shape::Moves(measure(moves).moves) };
    } else if is_rule || line.starts_with(b"```") {
        return Shape::Rule;
    }
    let found = measure(&line[label_len(line).unwrap_or(0)..]);
    let is_date = line.len() >= 8
        && line.len() <= 20
        && Date::parse(&decode(line)).is_some_and(|date| date.day.is_some());
    if is_date || (found.has_words && found.in_moves < found.other) {
        Shape::Prose
    } else if found.known >= found.other {
        Shape::Moves(found.moves)
    } else {
        Shape::Other
    }
}

/// Characters, counted by what they belong to.
#[derive(Default)]
struct Measure {
    moves: usize,
    in_moves: usize,
    /// In moves, numbers and results.
    known: usize,
    other: usize,
    has_words: bool,
}

fn measure(line: &[u8]) -> Measure {
    const ENOUGH: usize = 200;
    let mut comments = 0;
    let outside_comments = chars(line).take(ENOUGH).map(|(found, _)| {
        comments += i32::from(found == '{');
        let is_gap = comments > 0 || found.is_whitespace() || "()".contains(found);
        comments -= i32::from(found == '}' && comments > 0);
        if is_gap { b' ' } else { fold(found) }
    });
    let folded: Vec<u8> = outside_comments.collect();
    let (mut rest, mut found) = (&folded[..], Measure::default());
    while !rest.is_empty() && !rest.starts_with(b" #") {
        let (kind, len) = word_part(rest);
        let (word, after) = rest.split_at(len);
        rest = if word.ends_with(b" ") && after.starts_with(b"#") { &[] } else { after };
        match (kind, if kind == WordPart::Punctuation { None } else { fewest_moves(word) }) {
            (WordPart::Punctuation, _) => {}
            (WordPart::Moves | WordPart::Digits, Some(moves)) => {
                found.moves += moves;
                found.in_moves += len;
                found.known += len;
            }
            (WordPart::Moves, None) => {
                let letters =
                    word.split(|&byte| !byte.is_ascii_alphabetic() && byte.is_ascii()).map(<[u8]>::len);
                let needed = if word.iter().any(u8::is_ascii_digit) {
                    4
                } else if word.is_ascii() {
                    3
                } else {
                    2
                };
                found.has_words |= letters.max() >= Some(needed);
                found.other += len;
            }
            _ => found.known += len,
        }
    }
    found
}

/// The first lines of a sample, with their shapes. A line that the sample cuts off is kept only if it is the first.
pub fn shapes(bytes: &[u8], is_whole: bool) -> Vec<(&[u8], Shape)> {
    const ENOUGH: usize = 80;
    let whole =
        lines(bytes).filter(move |line| is_whole || line.next < bytes.len() || line.start < bytes.len() / 2);
    let shaped = whole.map(|line| (trim(line.text), shape(line.text)));
    shaped.filter(|&(_, shape)| shape != Shape::Comment).take(ENOUGH).collect()
}
