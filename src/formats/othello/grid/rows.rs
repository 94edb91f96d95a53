//! The lines of a grid, and the cells in them.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take, take_while1};
use nom::combinator::verify;
use nom::multi::{many_m_n, many0_count};
use nom::sequence::preceded;

use crate::formats::syntax::pasted::Heading;
use crate::text::{TextLine, blank_len, blanks, lines};

/// The number of rows, and of cells in a row.
pub const SIDE_LEN: usize = 8;
pub const CELL_COUNT: usize = SIDE_LEN * SIDE_LEN;

/// A line with this many words is surely no row, so no more of them are read.
const MOST_WORDS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridCell {
    Empty,
    /// A disc of the start, as a position string writes it.
    Disc(u8),
    /// The number of the move that was played here.
    Move(u8),
}

impl GridCell {
    pub fn read(word: &[u8]) -> Option<GridCell> {
        match word {
            b"x" | b"X" | b"##" | b"*" => Some(GridCell::Disc(b'X')),
            b"o" | b"O" | b"()" => Some(GridCell::Disc(b'O')),
            b"." | b".." | b"-" | b"--" | b"0" | b"00" => Some(GridCell::Empty),
            _ => match str::from_utf8(word).ok()?.parse() {
                Ok(number @ 1..=64) => Some(GridCell::Move(number)),
                _ => None,
            },
        }
    }
}

/// Returns the words of a line, without a row's label at either end.
pub fn words(line: &[u8]) -> Vec<&[u8]> {
    let mut words = words_with_labels(line);
    let opens_with_label = matches!(words[..], [[b'1'..=b'8'], ..]);
    let has_one_label = words.len() == SIDE_LEN + 1;
    let has_two_labels = words.len() == SIDE_LEN + 2 && words.first() == words.last();
    if opens_with_label && (has_one_label || has_two_labels) {
        words.remove(0);
        words.truncate(SIDE_LEN);
    }
    words
}

/// Splits a line at blanks and separators. A byte that is not printable ASCII is a word by itself.
fn words_with_labels(line: &[u8]) -> Vec<&[u8]> {
    let is_separator = |byte: u8| b"|,;".contains(&byte);
    let some_blanks = verify(blanks, |blanks: &[u8]| !blanks.is_empty());
    let gap = many0_count(alt((take_while1(is_separator), some_blanks)));
    let word = alt((take_while1(|byte: u8| byte.is_ascii_graphic() && !is_separator(byte)), take(1usize)));
    match many_m_n(0, MOST_WORDS, preceded(gap, word)).parse(line) {
        Ok((_, words)) => words,
        Err(_) => Vec::new(),
    }
}

/// Says whether a line is a row, though it may have a few cells missing, added or unreadable.
pub fn is_row(line: &[u8]) -> bool {
    const MOST_MISTAKES: usize = 2;
    let words = words(line);
    let readable_cells = words.iter().filter(|word| GridCell::read(word).is_some());
    words.len().abs_diff(SIDE_LEN) <= MOST_MISTAKES && readable_cells.count() >= SIDE_LEN - MOST_MISTAKES
}

/// Says whether a line has the letters of the columns, or is a border.
pub fn is_margin(line: &[u8]) -> bool {
    let marks = || line.iter().filter(|byte| !b" \t|,;".contains(byte)).map(u8::to_ascii_lowercase);
    let is_letters = marks().eq(*b"abcdefgh");
    let is_border = marks().all(|byte| b"+-=".contains(&byte)) && marks().count() > SIDE_LEN;
    (is_letters || is_border) && !is_row(line)
}

pub fn is_blank(line: &[u8]) -> bool {
    blank_len(line) == line.len()
}

/// Returns the lines of a record that should be rows.
pub fn rows(source: &[u8]) -> impl Iterator<Item = TextLine<'_>> {
    lines(source).filter(|line| !is_blank(line.text) && !is_margin(line.text) && !is_heading(line))
}

fn is_heading(line: &TextLine) -> bool {
    line.start == 0 && Heading::read(line.text).is_some()
}
