//! The move numbers of a transcript, which show that a game goes on past a line break or a blank line.

use crate::formats::End;
use crate::formats::syntax::movetext::SMALL_NUMBER_DIGITS;
use crate::formats::syntax::shape::{Shape, is_comment, shape};
use crate::formats::syntax::transcript;
use crate::games::fewest_moves;
use crate::model::{Detail, ParseOptions, ParsedRecord, Strictness, TokenKind};
use crate::replay::move_number;
use crate::text::{TextLine, blank_len, line_at, lines, trim};

/// One number stands before at most this many moves. A number before more of them counts the games of a list.
const MOVES_PER_NUMBER: usize = 2;

/// A game that has not reached this number is too short to have been wrapped.
const FIRST_WRAPPED_NUMBER: u32 = 3;

/// Returns the move number that opens a line, if it has one digit and stands before the first move of a pair.
#[inline]
pub fn opening_number(line: &[u8]) -> Option<u32> {
    match &line[blank_len(line)..] {
        [_, b'.', b'.', ..] => None,
        [digit, b'.' | b')' | b':' | b' ' | b'\t', ..] => char::from(*digit).to_digit(10),
        _ => None,
    }
}

#[inline]
pub fn opens_numbered_game(line: &[u8]) -> bool {
    opening_number(line) == Some(1)
}

/// A part of a game: the text that would be a record if it had no numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Line,
    /// Some lines, with the blank line that ends them.
    Paragraph,
}

/// The space between two parts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spacing {
    LineBreak,
    /// One or more lines that are blank, or are comments.
    Lines,
}

/// Returns the end of the numbered game that opens at `start`.
/// `end_of_part` finds the end of a part from its start.
pub fn end_of_numbered_game(
    bytes: &[u8],
    start: usize,
    end: End,
    part: Part,
    end_of_part: &dyn Fn(usize) -> Option<usize>,
) -> Option<usize> {
    let mut game = GameSoFar { counted_to: start, scanned_to: start, ..GameSoFar::default() };
    let mut game_end = end_of_part(start)?;
    loop {
        let next = next_line_with_text(bytes, game_end, end)?;
        if next.text.is_empty() || opens_numbered_game(next.text) {
            return Some(game_end);
        }
        game.extend(&bytes[..game_end]);
        let spacing =
            if part == Part::Line && next.start == game_end { Spacing::LineBreak } else { Spacing::Lines };
        if !game.goes_on_in(next.text, part, spacing) {
            return Some(game_end);
        }
        game_end = end_of_part(next.start)?;
    }
}

/// Returns the first line from `at` on that is neither blank nor a comment. It is empty if there is none.
///
/// A line that is too long, or is cut off, is given as far as it goes. So it does not take the game before with it.
fn next_line_with_text(bytes: &[u8], mut at: usize, end: End) -> Option<TextLine<'_>> {
    loop {
        let line = if end == End::More { end.line(bytes, at)? } else { line_at(bytes, at) };
        let text = trim(line.text);
        let is_passed_over = text.is_empty() || is_comment(text);
        if at == bytes.len() || !is_passed_over {
            return Some(line);
        }
        at = line.next;
    }
}

/// The comment and the variations that are open at some point of a game.
#[derive(Default)]
struct Brackets {
    is_in_comment: bool,
    open_variations: usize,
}

impl Brackets {
    fn are_open(&self) -> bool {
        self.is_in_comment || self.open_variations > 0
    }

    fn pass_line(&mut self, line: &[u8]) {
        let mut follows_blank = true;
        for (at, byte) in line.iter().enumerate() {
            match byte {
                b'}' => self.is_in_comment = false,
                _ if self.is_in_comment => {}
                b'{' => self.is_in_comment = true,
                b'(' => self.open_variations += 1,
                b')' => self.open_variations = self.open_variations.saturating_sub(1),
                _ if follows_blank && is_comment(&line[at..]) => return,
                _ => {}
            }
            follows_blank = byte.is_ascii_whitespace();
        }
    }
}

/// The state of a game's numbering at the end of some of its parts.
#[derive(Default)]
struct GameSoFar {
    last_number: u32,
    moves_since_number: usize,
    /// The most moves that have stood between two numbers. It tells pairs from moves that are numbered singly.
    most_between_numbers: usize,
    has_result: bool,
    brackets: Brackets,
    /// The offset up to which brackets have been looked for.
    scanned_to: usize,
    /// The offset up to which numbers and moves have been counted. It stays behind while a bracket is open.
    counted_to: usize,
}

impl GameSoFar {
    /// Takes in the end of `text` that it has not yet seen.
    fn extend(&mut self, text: &[u8]) {
        for line in lines(&text[self.scanned_to..]) {
            self.brackets.pass_line(line.text);
        }
        self.scanned_to = text.len();
        if self.brackets.are_open() {
            return;
        }
        for word in main_line_words(&text[self.counted_to..]) {
            match word {
                Word::Number(number) => {
                    self.last_number = number;
                    self.most_between_numbers = self.most_between_numbers.max(self.moves_since_number);
                    self.moves_since_number = 0;
                }
                Word::Moves(count) => self.moves_since_number += count,
                Word::Result => self.has_result = true,
            }
        }
        self.counted_to = text.len();
    }

    /// Says whether the next line is more of this game.
    fn goes_on_in(&self, line: &[u8], part: Part, spacing: Spacing) -> bool {
        if self.brackets.are_open() {
            return spacing == Spacing::LineBreak;
        }
        if self.has_result || !matches!(shape(line), Shape::Moves(_)) {
            return false;
        }
        let words = main_line_words(line);
        let (moves_before_number, rest) = count_leading_moves(&words);
        let moves = self.moves_since_number + moves_before_number;
        match rest {
            // The first of two numbers counts the games of a list.
            [Word::Number(_), Word::Number(_), ..] => false,
            [Word::Number(number), later @ ..] => {
                let (moves_after_number, rest) = count_leading_moves(later);
                let has_one_number = moves_before_number == 0 && !matches!(rest, [Word::Number(_), ..]);
                // Two lines that each have just one number, at their start, may be the short games of a list.
                let may_be_list = part == Part::Line && self.last_number == 1 && has_one_number;
                !may_be_list && self.is_due(*number, moves) && moves_after_number <= MOVES_PER_NUMBER
            }
            // The line has only comments, variations or the result.
            _ if moves_before_number == 0 => spacing == Spacing::LineBreak,
            _ => self.may_end_with(moves, spacing),
        }
    }

    /// Says whether a number may come next, if the last number then has so many moves.
    fn is_due(&self, number: u32, moves: usize) -> bool {
        let is_next = self.last_number.checked_add(1) == Some(number) && moves <= MOVES_PER_NUMBER;
        // Black's move may have the number of White's again.
        let is_repeated = number == self.last_number && moves == 1;
        is_next || is_repeated
    }

    /// Says whether a line with no number may be the game's last, if the last number then has so many moves.
    fn may_end_with(&self, moves: usize, spacing: Spacing) -> bool {
        let awaits_move = self.moves_since_number == 0;
        let is_wrapped = spacing == Spacing::LineBreak && self.last_number >= FIRST_WRAPPED_NUMBER;
        (awaits_move || is_wrapped) && moves <= self.most_between_numbers.min(MOVES_PER_NUMBER)
    }
}

/// A word of a main line, as far as it bears on the numbering.
#[derive(Clone, Copy)]
enum Word {
    Number(u32),
    Moves(usize),
    Result,
}

/// Counts the moves that some words open with, and returns the words after them too.
fn count_leading_moves(mut words: &[Word]) -> (usize, &[Word]) {
    let mut moves = 0;
    while let [Word::Moves(count), later @ ..] = words {
        moves += count;
        words = later;
    }
    (moves, words)
}

fn main_line_words(text: &[u8]) -> Vec<Word> {
    // Only a strict reading keeps the numbers.
    let options = ParseOptions { detail: Detail::Moves, strictness: Strictness::Strict };
    let mut record = ParsedRecord::default();
    transcript::parse(text, options, &mut record);
    let view = record.view(text);
    let mut words = Vec::new();
    let mut depth = 0usize;
    for token in &record.tokens {
        let written = view.bytes(token.text);
        match token.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth = depth.saturating_sub(1),
            _ if depth > 0 => {}
            TokenKind::Number => words.push(Word::Number(move_number(written))),
            // A number with no dot is left as a move where the count before it is not in sight.
            TokenKind::Moves if is_bare_number(written) => words.push(Word::Number(move_number(written))),
            // A word that no game can read is taken for one damaged move.
            TokenKind::Moves | TokenKind::MoveBy(_) => {
                words.push(Word::Moves(fewest_moves(written).unwrap_or(1)))
            }
            _ => {}
        }
    }
    if !record.result_span.range().is_empty() {
        words.push(Word::Result);
    }
    words
}

/// Says whether a word is digits, and too few of them for a move of correspondence chess.
fn is_bare_number(word: &[u8]) -> bool {
    (1..=SMALL_NUMBER_DIGITS).contains(&word.len()) && word.iter().all(u8::is_ascii_digit)
}
