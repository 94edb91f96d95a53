//! The shape of a line of plain text: what it looks like, told without a board.

mod tally;

use self::tally::Tally;
use super::pasted::{Heading, moves_in_link};
use crate::facts::Date;
use crate::games::{fewest_moves, read_start};
use crate::text::{decode, lines, trim};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Blank,
    /// The line opens with `#` or `//`.
    Comment,
    /// The line is a code fence, or a row of dashes.
    Rule,
    /// The line is words or a date.
    Prose,
    /// The line opens with a start position, and has this many moves.
    Position(usize),
    /// The line is mostly moves, numbers and results, and has about this many moves.
    Moves(usize),
    /// The line is none of these, and most likely a damaged move.
    Other,
}

impl Shape {
    /// Returns the number of moves, if the line is of a kind that holds moves.
    pub fn moves(self) -> Option<usize> {
        match self {
            Shape::Position(moves) | Shape::Moves(moves) => Some(moves),
            _ => None,
        }
    }
}

/// Says whether a line opens as moves plainly do. Framers ask this first, because [`shape`] is slow.
#[inline]
pub fn opens_with_move(line: &[u8]) -> bool {
    match *line {
        // Othello's `f5`, or a pawn's `e4`.
        [column, row, ..] if is_square(column, row) => !opens_with_word(line),
        // `Nf3`, or `1. e4`.
        [b'A'..=b'Z', column, row, ..] | [b'1', b'.', b' ', column, row, ..] if is_square(column, row) => {
            !opens_with_word(line)
        }
        // The size and first tile of 2048: `4x4:a1=2`.
        [b'2'..=b'8', b'x', b'2'..=b'8', b':', column, row, b'=', ..] => is_square(column, row),
        _ => false,
    }
}

#[inline]
pub fn is_square(column: u8, row: u8) -> bool {
    // Setting this bit turns a letter into lower case, with no branch.
    matches!((column | 0x20, row), (b'a'..=b'h', b'1'..=b'8'))
}

/// Says whether more of a line's first eight bytes are letters than moves would have.
#[inline]
fn opens_with_word(line: &[u8]) -> bool {
    const MOST_LETTERS_IN_MOVES: usize = 5;
    let letters = line.iter().take(8).filter(|byte| byte.is_ascii_alphabetic()).count();
    letters > MOST_LETTERS_IN_MOVES
}

/// Returns the length of a label such as `Moves:`, if one stands before at least three moves.
pub fn label_len(line: &[u8]) -> Option<usize> {
    const LONGEST_LABEL: usize = 80;
    let colon = line.iter().take(LONGEST_LABEL).position(|&byte| byte == b':')?;
    let label = Tally::of(&line[..colon]);
    let rest = Tally::of(&line[colon + 1..]);
    let is_label = label.has_words && label.moves == 0;
    let is_before_moves = rest.moves >= 3 && rest.unknown_chars * 4 < rest.known_chars;
    (is_label && is_before_moves).then_some(colon + 1)
}

/// Says whether a line, without its indentation, is a comment.
#[inline]
pub fn is_comment(line: &[u8]) -> bool {
    matches!(line, [b'#', ..] | [b'/', b'/', ..])
}

/// Says whether a text stops within a comment in braces.
pub fn ends_inside_comment(text: &[u8]) -> bool {
    text.iter().rfind(|byte| b"{}".contains(byte)) == Some(&b'{')
}

pub fn shape(line: &[u8]) -> Shape {
    shape_of_trimmed(trim(line))
}

fn shape_of_trimmed(line: &[u8]) -> Shape {
    if let Some(moves) = moves_in_short_word(line) {
        Shape::Moves(moves)
    } else if line.iter().all(|byte| b",;\t ".contains(byte)) {
        Shape::Blank
    } else if is_comment(line) {
        Shape::Comment
    } else if let Some((_, start)) = read_start(line) {
        Shape::Position(Tally::of(start.rest).moves)
    } else if let Some(moves) = pasted_moves(line) {
        if moves.is_empty() { Shape::Prose } else { Shape::Moves(Tally::of(moves).moves) }
    } else if is_rule(line) {
        Shape::Rule
    } else {
        shape_by_tally(line)
    }
}

/// Counts the moves of a line that is just one short word of them. This is a shortcut for files with a move
/// on each line.
#[inline]
fn moves_in_short_word(line: &[u8]) -> Option<usize> {
    const LONGEST: usize = 5;
    let is_short_word = line.len() <= LONGEST
        && opens_with_move(line)
        && line.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'=');
    if is_short_word { fewest_moves(line) } else { None }
}

/// Returns the moves in a link or after a heading. After a heading, there may be none.
fn pasted_moves(line: &[u8]) -> Option<&[u8]> {
    moves_in_link(line).or_else(|| Some(Heading::read(line)?.rest))
}

fn is_rule(line: &[u8]) -> bool {
    let is_row_of_marks = line.len() >= 3 && line.iter().all(|byte| b"-=_~* ".contains(byte));
    is_row_of_marks || line.starts_with(b"```")
}

/// Tells moves from prose by which of them takes up more of the line.
fn shape_by_tally(line: &[u8]) -> Shape {
    let after_label = &line[label_len(line).unwrap_or(0)..];
    let tally = Tally::of(after_label);
    if is_full_date(line) || (tally.has_words && tally.move_chars < tally.unknown_chars) {
        Shape::Prose
    } else if tally.known_chars >= tally.unknown_chars {
        Shape::Moves(tally.moves)
    } else {
        Shape::Other
    }
}

/// Says whether a line is a date with its day, and perhaps a time.
fn is_full_date(line: &[u8]) -> bool {
    let lengths = "2024-3-9".len()..="2024-03-09T11:13:00Z".len();
    lengths.contains(&line.len()) && Date::parse(&decode(line)).is_some_and(|date| date.day.is_some())
}

/// Returns the first lines of a sample that are not comments, each with its shape.
pub fn shapes(bytes: &[u8], is_whole: bool) -> Vec<(&[u8], Shape)> {
    const ENOUGH_LINES: usize = 80;
    let mut found = Vec::with_capacity(ENOUGH_LINES);
    for line in lines(bytes) {
        // A line that the sample cuts off is kept only if it is most of the sample.
        let is_cut_off = !is_whole && line.next >= bytes.len();
        if found.len() == ENOUGH_LINES || (is_cut_off && line.start >= bytes.len() / 2) {
            break;
        }
        let text = trim(line.text);
        let shape = shape_of_trimmed(text);
        if shape != Shape::Comment {
            found.push((text, shape));
        }
    }
    found
}
