//! The board of a record at any ply.

use std::fmt;

use super::record::Record;
use crate::games::board::Piece;
use crate::games::{AnyPosition, Game, board, with_game};
use crate::model::Side;
use crate::read::OwnedRecord;

/// A square, by its name. Row 1 is at the top in Othello and 2048, and White's first rank in chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// The square with a name such as `e4`, in either case.
    pub fn from_name(name: &str) -> Option<Square> {
        let (column, row) = name.split_at_checked(1)?;
        let column =
            column.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a').filter(|&column| column < 26)?;
        let row = row.parse::<u8>().ok().filter(|_| row.starts_with(|first: char| first.is_ascii_digit()))?;
        Some(Square { row: row.checked_sub(1)?, column })
    }

    /// 0 for column a.
    pub fn column(self) -> u8 {
        self.column
    }

    /// 0 for row 1.
    pub fn row(self) -> u8 {
        self.row
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column), self.row + 1)
    }
}

/// A position of any game. [`Record::board`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    board: board::Board,
    side_to_move: Option<Side>,
}

impl Board {
    /// The number of columns, and of rows.
    pub fn size(&self) -> (u8, u8) {
        (self.board.columns.len() as u8, self.board.rows.len() as u8)
    }

    /// What stands on a square. `None` if it is empty or off the board.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.pieces().find(|&(found, _)| found == square).map(|(_, piece)| piece)
    }

    /// Every piece with its square, row by row from the top left of a diagram.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        self.board.lines().flat_map(|(label, cells)| {
            let row = label as u8 - b'1';
            (0..).zip(cells).filter_map(move |(column, cell)| Some((Square { row, column }, cell.piece?)))
        })
    }

    /// Who makes the next move, after any forced pass. `None` in a game for one player.
    pub fn side_to_move(&self) -> Option<Side> {
        self.side_to_move
    }
}

impl Record {
    /// The board after `ply` moves of the main line. `None` if it has fewer.
    ///
    /// ```
    /// use kifu::{Game, Piece, Record, Role, Side, Square};
    ///
    /// let board = Record::from_moves(Game::Chess, "e4 e5 Nf3")?.board(3).unwrap();
    /// let f3 = Square::from_name("f3").unwrap();
    /// assert_eq!(board.piece_at(f3), Some(Piece::Chess(Side::White, Role::Knight)));
    /// assert_eq!((board.side_to_move(), board.pieces().count()), (Some(Side::Black), 32));
    /// # Ok::<(), kifu::Error>(())
    /// ```
    pub fn board(&self, ply: usize) -> Option<Board> {
        let position = with_game!(self.game(), G => position_after::<G>(&self.owned, ply))?;
        Some(Board { board: position.board(), side_to_move: position.mover() })
    }
}

fn position_after<G: Game>(record: &OwnedRecord, plies: usize) -> Option<AnyPosition> {
    record.as_game::<G>().replay.line.position_after(plies).map(AnyPosition::new::<G>)
}
