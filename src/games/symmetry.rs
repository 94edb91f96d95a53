//! Turning and mirroring a board.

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

    /// Where a column and a row go, on a board of so many columns and rows.
    #[inline]
    pub fn apply(self, (column, row): (u8, u8), (columns, rows): (u8, u8)) -> (u8, u8) {
        let column = if self.reverses_columns() { columns - 1 - column } else { column };
        let row = if self.reverses_rows() { rows - 1 - row } else { row };
        if self.transposes() { (row, column) } else { (column, row) }
    }
}

/// A game with no symmetries keeps every default.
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

    /// As [`Symmetric::transform_move`], in a game whose boards differ in size too.
    fn transform_move_in(_position: &Self::Position, played: Self::Move, symmetry: Symmetry) -> Self::Move {
        Self::transform_move(played, symmetry)
    }

    /// The symmetry that brings a line to the one form which all its turned copies share.
    fn orientation(_line: &Line<Self>) -> Symmetry {
        Symmetry::Identity
    }
}
