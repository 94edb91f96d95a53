//! The boards, pieces and marks that a page's records need, each drawn once. A record names them by short keys.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::facts::Pen;
use crate::games::board::{Board, Cell, Mark, Piece, Surface};
use crate::render::inks::Inks;
use crate::render::marks::Figure;
use crate::render::{glyph, svg_board, svg_cell, svg_mark};

/// The cells of a board are spelt by the 64 characters from this one on. No piece is spelt by one of those.
const FIRST_CELL: u8 = b'?';

#[derive(Serialize)]
pub struct Artwork {
    #[serde(skip)]
    inks: Inks,
    boards: BTreeMap<String, EmptyBoard>,
    /// The contents of a cell, by the code of its piece. After that, `*` means [`Mark::Last`] and `+` [`Mark::Changed`].
    cells: BTreeMap<String, String>,
    marks: BTreeMap<String, String>,
    /// The meaning of each glyph, by its number as JSON spells a key.
    glyphs: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct EmptyBoard {
    svg: String,
    /// The labels, from the left and from the top.
    columns: String,
    rows: String,
}

impl Artwork {
    pub fn new(inks: Inks) -> Artwork {
        Artwork {
            inks,
            boards: BTreeMap::new(),
            cells: BTreeMap::new(),
            marks: BTreeMap::new(),
            glyphs: BTreeMap::new(),
        }
    }

    pub fn add_all(&mut self, other: Artwork) {
        self.boards.extend(other.boards);
        self.cells.extend(other.cells);
        self.marks.extend(other.marks);
        self.glyphs.extend(other.glyphs);
    }

    /// Draws a board without its pieces, and returns its key.
    pub fn board(&mut self, board: &Board) -> String {
        let key = format!("{:?}{}x{}", board.surface, board.columns.len(), board.rows.len());
        self.boards.entry(key.clone()).or_insert_with(|| EmptyBoard {
            svg: svg_board::empty_board(board, self.inks),
            columns: String::from_iter(&board.columns),
            rows: String::from_iter(&board.rows),
        });
        key
    }

    /// Draws a cell, both with its mark and without, and returns the code of its piece.
    pub fn cell(&mut self, cell: Cell, surface: Surface) -> char {
        let code = code_of(cell.piece, surface);
        for mark in [None, cell.mark] {
            let suffix = match mark {
                Some(Mark::Last) => "*",
                Some(Mark::Changed) => "+",
                Some(Mark::Legal) | None => "",
            };
            let draw = || svg_cell::cell(Cell { mark, ..cell }, surface, self.inks);
            self.cells.entry(format!("{code}{suffix}")).or_insert_with(draw);
        }
        code
    }

    /// Draws an arrow or a sign, and returns its key. That of a line, which is turned with the board, begins with `>`.
    pub fn mark(&mut self, figure: &Figure, pen: Pen) -> String {
        let key = match figure {
            Figure::Line { right, down, tip } => format!(">{}{}{right},{down}", pen as u8, *tip as u8),
            Figure::Sign(sign) => format!("{}{sign:?}", pen as u8),
        };
        self.marks.entry(key.clone()).or_insert_with(|| svg_mark::mark(figure, pen, self.inks));
        key
    }

    pub fn glyph(&mut self, number: u8) {
        if let Some(meaning) = glyph::meaning(number) {
            self.glyphs.insert(number.to_string(), meaning.to_owned());
        }
    }
}

/// Returns the character that stands for a cell, given its index on the board.
pub fn code_of_cell(index: usize) -> char {
    char::from(FIRST_CELL + index as u8)
}

/// Returns the character that stands for a piece, or for none.
fn code_of(piece: Option<Piece>, surface: Surface) -> char {
    const FIRST_CHESSMAN: u8 = b'#';
    const FIRST_DISC: u8 = b'0';
    const FIRST_TILE: u8 = 0xC0;
    const ROLES: u8 = 6;
    char::from(match piece {
        // Only a chess board shows a mark on an empty square.
        None if surface == Surface::Chequered => b'!',
        None => b' ',
        Some(Piece::Chess(side, role)) => FIRST_CHESSMAN + ROLES * side as u8 + role as u8,
        Some(Piece::Disc(side)) => FIRST_DISC + side as u8,
        Some(Piece::Tile(value)) => FIRST_TILE + value.ilog2() as u8,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::board::Role;
    use crate::model::Side;
    use crate::render::page::column::SEPARATOR;

    #[test]
    fn no_two_things_in_a_column_have_one_code() {
        let mut pieces = Vec::from_iter((1..u64::BITS).map(|exponent| Piece::Tile(1 << exponent)));
        for side in [Side::White, Side::Black] {
            pieces.push(Piece::Disc(side));
            pieces.extend(Role::ALL.map(|role| Piece::Chess(side, role)));
        }
        let mut codes = vec![SEPARATOR, code_of(None, Surface::Chequered), code_of(None, Surface::Tiles)];
        codes.extend(pieces.into_iter().map(|piece| code_of(Some(piece), Surface::Chequered)));
        codes.extend((0..64).map(code_of_cell));
        assert_eq!(BTreeSet::from_iter(&codes).len(), codes.len());
    }
}
