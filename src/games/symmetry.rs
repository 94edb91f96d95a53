//! Turning and mirroring a board.

use super::coordinates::Coordinates;
use super::rules::{Line, Rules};

/// A way to turn or mirror a board. Each is some of three steps, which are the bits of its number:
/// reverse the columns, reverse the rows, and then exchange columns with rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Identity,
    LeftToRight,
    TopToBottom,
    HalfTurn,
    Diagonal,
    Anticlockwise,
    Clockwise,
    AntiDiagonal,
}

impl Symmetry {
    pub const ALL: [Symmetry; 8] = {
        use Symmetry::*;
        [Identity, LeftToRight, TopToBottom, HalfTurn, Diagonal, Anticlockwise, Clockwise, AntiDiagonal]
    };

    pub fn reverses_columns(self) -> bool {
        self as u8 & 1 != 0
    }

    pub fn reverses_rows(self) -> bool {
        self as u8 & 2 != 0
    }

    pub fn transposes(self) -> bool {
        self as u8 & 4 != 0
    }

    /// Returns the symmetry that undoes this one.
    pub fn inverse(self) -> Symmetry {
        match self {
            Symmetry::Anticlockwise => Symmetry::Clockwise,
            Symmetry::Clockwise => Symmetry::Anticlockwise,
            _ => self,
        }
    }

    /// Returns the square that `square` goes to, on a board of so many columns and rows.
    #[inline]
    pub fn apply(self, square: Coordinates, columns: u8, rows: u8) -> Coordinates {
        let column = if self.reverses_columns() { columns - 1 - square.column } else { square.column };
        let row = if self.reverses_rows() { rows - 1 - square.row } else { square.row };
        if self.transposes() { Coordinates { column: row, row: column } } else { Coordinates { column, row } }
    }
}

/// The symmetries of a game. A game that has none keeps every default.
pub trait Symmetric: Rules {
    /// The symmetries that keep the usual start.
    const SYMMETRIES: &'static [Symmetry] = &[Symmetry::Identity];

    /// The symmetries that keep the rules.
    const BOARD_SYMMETRIES: &'static [Symmetry] = &[Symmetry::Identity];

    fn transform_position(position: &Self::Position, _symmetry: Symmetry) -> Self::Position {
        *position
    }

    fn transform_move(played: Self::Move, _symmetry: Symmetry) -> Self::Move {
        played
    }

    /// Does what [`Symmetric::transform_move`] does, and is right in a game whose boards differ in size too.
    fn transform_move_in(_position: &Self::Position, played: Self::Move, symmetry: Symmetry) -> Self::Move {
        Self::transform_move(played, symmetry)
    }

    /// Returns the symmetry that brings a line to the one form which all its turned copies share.
    fn orientation(_line: &Line<Self>) -> Symmetry {
        Symmetry::Identity
    }
}
