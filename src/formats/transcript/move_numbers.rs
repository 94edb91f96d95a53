//! The move numbers of a transcript, which show that a game goes on past a line break or a blank line.

use crate::formats::End;
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::syntax::transcript;
use crate::games::fewest_moves;
use crate::model::{Detail, ParseOptions, ParsedRecord, Strictness, TokenKind};
use crate::replay::move_number;
use crate::text::{blank_len, lines};

/// One number stands before at most this many moves. A number before more of them counts the games of a list.
const MOVES_PER_NUMBER: usize = 2;

/// A game that has not reached this number is too short to have been wrapped.
const FIRST_WRAPPED_NUMBER: u32 = 3;

/// Says whether a line opens with the number 1, as a numbered game does. `1...` goes on with a game.
#[inline]
pub fn opens_numbered_game(line: &[u8]) -> bool {
    match &line[blank_len(line)..] {
        [b'1', b'.', b'.', ..] => false,
        [b'1', b'.' | b')' | b':' | b' ' | b'\t', ..] => true,
        _ => false,
    }
}

/// Returns the end of the numbered game that opens at `start`.
///
/// A part is the text that would be a record if it had no numbers. `end_of_part` finds the end of one from its start.
pub fn end_of_numbered_game(
    bytes: &[u8],
    start: usize,
    end: End,
    end_of_part: &dyn Fn(usize) -> Option<usize>,
) -> Option<usize> {
    let mut game = GameSoFar { counted_to: start, scanned_to: start, ..GameSoFar::default() };
    let first_end = end_of_part(start)?;
    let mut game_end = first_end;
    loop {
        let next_start = end.past_blank_lines(bytes, game_end)?;
        let Some(next) = end.line(bytes, next_start) else {
            // A game of one part is kept, though the line after it is too long or is cut off.
            let is_kept = end != End::More && game_end == first_end;
            return is_kept.then_some(game_end);
        };
        if next.text.is_empty() || opens_numbered_game(next.text) {
            return Some(game_end);
        }
        game.extend(&bytes[..game_end]);
        if !game.goes_on_in(next.text, Gap::at_end_of(&bytes[..next_start])) {
            return Some(game_end);
        }
        game_end = end_of_part(next_start)?;
    }
}

/// The space between two parts.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    LineBreak,
    BlankLine,
}

impl Gap {
    fn at_end_of(text: &[u8]) -> Gap {
        let blanks = &text[text.trim_ascii_end().len()..];
        if lines(blanks).count() > 1 { Gap::BlankLine } else { Gap::LineBreak }
    }
}

/// The state of a game's numbering at the end of some of its parts.
#[derive(Default)]
struct GameSoFar {
    last_number: u32,
    moves_since_number: usize,
    has_result: bool,
    /// The number of comments and variations that are still open.
    open_brackets: usize,
    /// The offset up to which brackets have been looked for.
    scanned_to: usize,
    /// The offset up to which numbers and moves have been counted. It stays behind while a bracket is open.
    counted_to: usize,
}

impl GameSoFar {
    /// Takes in the end of `text` that it has not yet seen.
    fn extend(&mut self, text: &[u8]) {
        for byte in &text[self.scanned_to..] {
            match byte {
                b'(' | b'{' => self.open_brackets += 1,
                b')' | b'}' => self.open_brackets = self.open_brackets.saturating_sub(1),
                _ => {}
            }
        }
        self.scanned_to = text.len();
        if self.open_brackets > 0 {
            return;
        }
        for word in main_line_words(&text[self.counted_to..]) {
            match word {
                Word::Number(number) => {
                    self.last_number = number;
                    self.moves_since_number = 0;
                }
                Word::Moves(count) => self.moves_since_number += count,
                Word::Result => self.has_result = true,
            }
        }
        self.counted_to = text.len();
    }

    /// Says whether the next line is more of this game.
    fn goes_on_in(&self, line: &[u8], gap: Gap) -> bool {
        if self.open_brackets > 0 {
            return gap == Gap::LineBreak;
        }
        if self.has_result || !matches!(shape(line), Shape::Moves(_)) {
            return false;
        }
        let words = main_line_words(line);
        let mut moves = self.moves_since_number;
        let mut rest = &words[..];
        while let [Word::Moves(count), later @ ..] = rest {
            moves += count;
            rest = later;
        }
        match *rest {
            // The first of two numbers counts the games of a list.
            [Word::Number(_), Word::Number(_), ..] => false,
            // Black's move may have the number of White's again.
            [Word::Number(number), ..] if number == self.last_number => moves == 1,
            [Word::Number(number), ..] => {
                self.last_number.checked_add(1) == Some(number) && moves <= MOVES_PER_NUMBER
            }
            // The last line of a wrapped game may be too short to have a number.
            _ => {
                let is_wrapped = gap == Gap::LineBreak && self.last_number >= FIRST_WRAPPED_NUMBER;
                is_wrapped && moves <= MOVES_PER_NUMBER
            }
        }
    }
}

/// A word of a main line, as far as it bears on the numbering.
#[derive(Clone, Copy)]
enum Word {
    Number(u32),
    Moves(usize),
    Result,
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
