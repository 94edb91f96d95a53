//! The colours of boards, for terminals and for pictures.

use crate::games::board::{Cell, Mark, Piece, Surface};
use crate::model::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    /// Its index among a terminal's 256 colours.
    pub index: u8,
    pub hex: &'static str,
}

const fn colour(index: u8, hex: &'static str) -> Colour {
    Colour { index, hex }
}

pub const BLACK: Colour = colour(16, "#1b1b1b");
pub const WHITE: Colour = colour(231, "#fbfaf5");
pub const TRAY: Colour = colour(244, "#9d9488");
/// The mark for a legal move.
pub const HINT: Colour = colour(226, "#f5d547");

pub fn of_side(side: Side) -> Colour {
    if side == Side::Black { BLACK } else { WHITE }
}

/// The empty cell at a column and a row, both from 0.
pub fn ground(surface: Surface, column: usize, row: usize) -> Colour {
    match (surface, (column + row).is_multiple_of(2)) {
        (Surface::Green, true) => colour(29, "#2e8555"),
        (Surface::Green, false) => colour(35, "#2e8555"),
        (Surface::Chequered, true) => colour(137, "#ecdcbd"),
        (Surface::Chequered, false) => colour(95, "#b38b62"),
        (Surface::Tiles, _) => colour(250, "#c9c1b5"),
    }
}

/// A tile's colour, and that of its number.
pub fn of_tile(value: u64) -> (Colour, Colour) {
    const TILES: [Colour; 12] = [
        colour(255, "#f4efe6"),
        colour(223, "#efdfbe"),
        colour(216, "#f3b772"),
        colour(209, "#ee8f4e"),
        colour(167, "#dd6246"),
        colour(160, "#c23b3b"),
        colour(132, "#a8457e"),
        colour(97, "#7b52a8"),
        colour(61, "#4d62b8"),
        colour(31, "#2b86ad"),
        colour(29, "#1f8f6e"),
        colour(236, "#33363d"),
    ];
    let rank = (value.trailing_zeros() as usize).clamp(1, TILES.len());
    (TILES[rank - 1], if rank <= 4 { BLACK } else { WHITE })
}

/// The background and the foreground of a cell in a terminal, where a mark is a background.
pub fn in_terminal(surface: Surface, cell: Cell, column: usize, row: usize) -> (Colour, Colour) {
    let background = match (surface, cell.mark) {
        (Surface::Green, Some(Mark::Last)) => colour(172, "#d78700"),
        (Surface::Green, Some(Mark::Changed)) => colour(142, "#afaf00"),
        (Surface::Chequered, Some(Mark::Last)) => colour(70, "#5faf00"),
        (Surface::Chequered, Some(Mark::Changed)) => colour(71, "#5faf5f"),
        (Surface::Chequered, Some(Mark::Legal)) => colour(31, "#0087af"),
        _ => ground(surface, column, row),
    };
    match cell.piece {
        Some(Piece::Tile(value)) => of_tile(value),
        Some(Piece::Disc(side) | Piece::Chess(side, _)) => (background, of_side(side)),
        None => (background, HINT),
    }
}
