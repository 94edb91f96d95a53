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
pub const HINT: Colour = colour(23, "#005f5f");
/// The mark for the best move.
pub const BEST: Colour = colour(75, "#5fafff");
/// The lines of Othello's board.
pub const GRID: Colour = colour(22, "#005f00");

pub fn of_side(side: Side) -> Colour {
    if side == Side::Black { BLACK } else { WHITE }
}

/// The empty cell at a column and a row, both from 0.
pub fn ground(surface: Surface, column: usize, row: usize) -> Colour {
    match (surface, (column + row).is_multiple_of(2)) {
        (Surface::Green, _) => colour(29, "#2e8555"),
        (Surface::Chequered, true) => colour(180, "#ecdcbd"),
        (Surface::Chequered, false) => colour(137, "#b38b62"),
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
    let is_light = (column + row).is_multiple_of(2);
    let background = match (surface, cell.mark) {
        (Surface::Green, Some(Mark::Last)) => colour(72, "#5faf87"),
        (Surface::Chequered, Some(Mark::Last | Mark::Changed)) if is_light => colour(143, "#afaf5f"),
        (Surface::Chequered, Some(Mark::Last | Mark::Changed)) => colour(101, "#87875f"),
        (Surface::Chequered, Some(Mark::Legal)) if cell.piece.is_some() => colour(108, "#87af87"),
        (Surface::Chequered, Some(Mark::Best)) if is_light => colour(110, "#87afd7"),
        (Surface::Chequered, Some(Mark::Best)) => colour(67, "#5f87af"),
        _ => ground(surface, column, row),
    };
    match cell.piece {
        Some(Piece::Tile(value)) => of_tile(value),
        Some(Piece::Disc(side) | Piece::Chess(side, _)) => (background, of_side(side)),
        None if cell.mark == Some(Mark::Best) => (background, BEST),
        None => (background, HINT),
    }
}
