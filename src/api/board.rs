//! A board and its squares.

use std::fmt;

use crate::games::board::Piece;
use crate::games::{AnyPosition, Coordinates, board};
use crate::model::Side;

/// A square, by its name. Row 1 is at the top in Othello and 2048, and White's first rank in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// Returns the square with a name such as `e4`, in either case.
    pub fn from_name(name: &str) -> Option<Square> {
        let (letter, digits) = name.split_at_checked(1)?;
        let letter = letter.as_bytes()[0].to_ascii_lowercase();
        if !letter.is_ascii_lowercase() || !digits.starts_with(|first: char| first.is_ascii_digit()) {
            return None;
        }
        let row_number: u8 = digits.parse().ok()?;
        Some(Square { row: row_number.checked_sub(1)?, column: letter - b'a' })
    }

    pub(super) fn at(coordinates: Coordinates) -> Square {
        Square { row: coordinates.row, column: coordinates.column }
    }

    /// Returns the column, which is 0 for a.
    pub fn column(self) -> u8 {
        self.column
    }

    /// Returns the row, which is 0 for row 1.
    pub fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

/// The pieces of a position, on their squares. [`Record::board`](crate::Record::board) has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    board: board::Board,
    side_to_move: Option<Side>,
}

impl Board {
    pub(super) fn of(position: &AnyPosition) -> Board {
        Board { board: position.board(), side_to_move: position.mover() }
    }

    /// Returns the number of columns, and of rows.
    pub fn size(&self) -> (u8, u8) {
        (self.board.columns.len() as u8, self.board.rows.len() as u8)
    }

    /// Returns the piece on a square, or `None` if the square is empty or off the board.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces().find(|&(found, _)| found == square).map(|(_, piece)| piece)
    }

    /// Returns every piece with its square, row by row from the top left of a diagram.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.board.lines().flat_map(|(label, cells)| {
            let row = label as u8 - b'1';
            (0..).zip(cells).filter_map(move |(column, cell)| Some((Square { row, column }, cell.piece?)))
        })
    }

    /// Returns the side that makes the next move, after any forced pass. A game for one player has none.
    pub fn side_to_move(&self) -> Option<Side> {
        self.side_to_move
    }
}
