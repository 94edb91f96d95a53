//! The ways in which programs number the squares of the board.

use crate::games::othello::Square;
use crate::model::{Code, ParsedRecord, Span, TokenKind};

#[derive(Clone, Copy)]
pub enum SquareNumbering {
    /// 0 to 63 from a1, with a negative number for padding.
    FromZero,
    /// 1 to 60 without the centre, with 0 for padding, as Othello-GPT has it.
    WithoutCentre,
    /// Ten times the row, plus the column, as WTHOR has it.
    RowAndColumn,
}

/// A number that should be a square or padding, and its place in the source.
#[derive(Clone, Copy)]
pub struct WrittenNumber {
    pub value: i16,
    pub span: Span,
}

impl SquareNumbering {
    /// Returns the square that has this number, if any has.
    pub fn square(self, number: i16) -> Option<Square> {
        let index = match (self, number) {
            (SquareNumbering::FromZero, 0..64) => number,
            // These are the squares before d4, those between e4 and d5, and those after e5.
            (SquareNumbering::WithoutCentre, 1..=27) => number - 1,
            (SquareNumbering::WithoutCentre, 28..=33) => number + 1,
            (SquareNumbering::WithoutCentre, 34..=60) => number + 3,
            (SquareNumbering::RowAndColumn, 11..=88) if (1..=8).contains(&(number % 10)) => {
                let row = number / 10 - 1;
                let column = number % 10 - 1;
                row * 8 + column
            }
            _ => return None,
        };
        Some(Square::from_index(index as u8))
    }

    /// Adds the moves that these numbers stand for. Padding may only follow them.
    pub fn add_moves(self, numbers: impl Iterator<Item = WrittenNumber>, record: &mut ParsedRecord) {
        let mut move_count = 0;
        let mut is_in_padding = false;
        for WrittenNumber { value, span } in numbers {
            match self.square(value) {
                Some(square) if !is_in_padding => {
                    record.push_stored(TokenKind::Moves, square.ascii(), span);
                    move_count += 1;
                }
                None if value <= 0 => is_in_padding = true,
                _ => {
                    let reason = if is_in_padding { "comes after the padding" } else { "is not a square" };
                    let fault = Code::UnreadableMove.because(format!("{value} {reason}"));
                    record.faults.push(fault.at(span).on_ply(move_count + 1));
                    return;
                }
            }
        }
    }
}

/// Returns the number that [`SquareNumbering::WithoutCentre`] gives a square, which must not be in the centre.
pub fn number_without_centre(square: Square) -> u8 {
    const D4: u8 = 27;
    const D5: u8 = 35;
    match square.index() as u8 {
        index @ ..D4 => index + 1,
        index @ D4..D5 => index - 1,
        index => index - 3,
    }
}
