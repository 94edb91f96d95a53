//! A record's arrows and marked squares, placed on the cells of a board.

use crate::facts::{Drawing, DrawnMark, Pen, Sign, Tip, WrittenSquare};
use crate::games::board::Board;

/// A mark without its place. The same figure can be drawn on any cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Figure {
    Sign(Sign),
    /// A line to the cell that lies so many cells to the right, and so many down.
    Line {
        right: i8,
        down: i8,
        tip: Tip,
    },
}

pub struct PlacedMark {
    /// The index in [`Board::cells`] of the cell that has the sign, or on which the line begins.
    pub cell: usize,
    pub pen: Pen,
    pub figure: Figure,
}

pub struct BoardMarks {
    pub placed: Vec<PlacedMark>,
    /// The text of each mark that cannot be read, or that names a square which the board lacks.
    pub left_out: Vec<String>,
}

impl BoardMarks {
    pub fn place(drawing: Drawing, board: &Board) -> BoardMarks {
        let mut marks = BoardMarks { placed: Vec::new(), left_out: drawing.unreadable };
        for mark in drawing.marks {
            match place(mark, board) {
                Ok(placed) => marks.placed.push(placed),
                Err(missing) => marks.left_out.push(missing.spelt()),
            }
        }
        marks
    }
}

/// Places a mark, or returns its square that the board lacks.
fn place(mark: DrawnMark, board: &Board) -> Result<PlacedMark, WrittenSquare> {
    let cell_of = |square: WrittenSquare| board.index_of(square.into()).ok_or(square);
    match mark {
        DrawnMark::Square { pen, square, sign } => {
            Ok(PlacedMark { cell: cell_of(square)?, pen, figure: Figure::Sign(sign) })
        }
        DrawnMark::Line { pen, from, to, tip } => {
            let first = cell_of(from)?;
            let last = cell_of(to)?;
            let columns = board.columns.len();
            let right = (last % columns) as i8 - (first % columns) as i8;
            let down = (last / columns) as i8 - (first / columns) as i8;
            Ok(PlacedMark { cell: first, pen, figure: Figure::Line { right, down, tip } })
        }
    }
}
