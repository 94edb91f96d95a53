//! A description of a move of any game that needs no parsing.

use super::board::{Edge, Role};
use super::coordinates::Coordinates;

/// The parts of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveParts {
    /// An Othello disc is placed.
    Disc { square: Coordinates },
    /// A chess piece or pawn goes from one square to another.
    Piece {
        /// The piece that moves. In a promotion, that is the pawn.
        role: Role,
        from: Coordinates,
        to: Coordinates,
        /// The piece that is taken. In Atomic, the pieces that explode beside it are not given.
        capture: Option<Role>,
        promotion: Option<Role>,
        is_en_passant: bool,
    },
    /// A king castles with a rook. Both are given by the squares that they start from.
    Castling { king: Coordinates, rook: Coordinates },
    /// A piece is put on the board from the hand, in Crazyhouse.
    Drop { role: Role, to: Coordinates },
    /// The turn passes with nothing moved, in chess or a variant.
    Null,
    /// The tiles of 2048 slide towards an edge, and then a new tile of 2 or 4 appears.
    Slide { towards: Edge, new_tile_square: Coordinates, new_tile_value: u64 },
}
