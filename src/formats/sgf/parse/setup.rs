//! The start position that the properties `AB`, `AW`, `AE` and `PL` set up.

use crate::games::othello::Square;
use crate::model::{Side, Span};

const COLUMNS: usize = 8;
const SQUARES: usize = 64;
const EMPTY: u8 = b'-';

/// The cells of the usual start, as a position string has them.
const USUAL_CELLS: &[u8; SQUARES] = b"---------------------------ox------xo---------------------------";

pub struct Setup {
    /// The cells, once any square has been set up. Only the discs that are set up then stand on the board.
    cells: Option<[u8; SQUARES]>,
    pub mover: Side,
    /// The place of the first property that changed the start.
    pub span: Span,
}

impl Setup {
    pub fn new(span: Span) -> Setup {
        Setup { cells: None, mover: Side::Black, span }
    }

    /// Fills the rectangle between any two opposite corners with a side's discs, or empties it.
    pub fn fill(&mut self, corner: Square, opposite: Square, disc: Option<Side>) {
        let between = |one: u8, other: u8| one.min(other)..=one.max(other);
        let cells = self.cells.get_or_insert([EMPTY; SQUARES]);
        for row in between(corner.row(), opposite.row()) {
            for column in between(corner.column(), opposite.column()) {
                cells[COLUMNS * usize::from(row) + usize::from(column)] = disc.map_or(EMPTY, symbol);
            }
        }
    }

    /// Returns the cells, a space, and the side to move.
    pub fn position_string(&self) -> Vec<u8> {
        let mut text = self.cells.as_ref().unwrap_or(USUAL_CELLS).to_vec();
        text.push(b' ');
        text.push(symbol(self.mover));
        text
    }
}

fn symbol(side: Side) -> u8 {
    match side {
        Side::Black => b'X',
        Side::White => b'O',
    }
}
