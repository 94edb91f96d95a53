//! A move of any game, as a value to match on.

use super::board::Square;
use crate::games::board::{Edge, Role};
use crate::games::{AnyMove, AnyPosition, MoveParts};

/// A move of any game. [`Position`](crate::Position) lists, reads, spells and plays them.
///
/// ```
/// use kifu::{Game, Move, Record, Role};
///
/// let record = Record::from_moves(Game::Chess, "1. e4 d5 2. exd5 Qxd5")?;
/// let taken = record.turns().filter_map(|turn| match turn.played() {
///     Move::Normal { capture, .. } => capture,
///     _ => None,
/// });
/// assert_eq!(taken.collect::<Vec<_>>(), [Role::Pawn, Role::Pawn]);
/// # Ok::<(), kifu::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// An Othello disc is placed. A pass is forced, so it is no move.
    Disc {
        /// The square that gets the disc.
        square: Square,
    },
    /// A chess piece or pawn goes from one square to another.
    Normal {
        /// The piece that moves. In a promotion, that is the pawn.
        role: Role,
        /// The square that it leaves.
        from: Square,
        /// The square that it reaches.
        to: Square,
        /// The piece that is taken there.
        capture: Option<Role>,
        /// The piece that a pawn becomes.
        promotion: Option<Role>,
    },
    /// A pawn takes en passant.
    EnPassant {
        /// The square that it leaves.
        from: Square,
        /// The square that it reaches.
        to: Square,
    },
    /// A king castles with a rook.
    Castle {
        /// The square that the king starts from.
        king: Square,
        /// The square that the rook starts from.
        rook: Square,
    },
    /// A piece is put on the board from the hand, in Crazyhouse.
    Drop {
        /// The piece.
        role: Role,
        /// The empty square that gets it.
        to: Square,
    },
    /// The turn passes with nothing moved. Annotated chess has such moves, but no list of legal moves does.
    Null,
    /// The tiles of 2048 slide, and then a new tile appears.
    Slide {
        /// The way that the tiles go.
        direction: Direction,
        /// The square of the new tile.
        square: Square,
        /// The value of the new tile: 2 or 4.
        tile: u64,
    },
}

/// The way that the tiles of 2048 slide. Row 1 is at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Move {
    /// Describes a move that is played in `before`.
    pub(super) fn of(before: &AnyPosition, played: AnyMove) -> Move {
        match before.describe(played) {
            MoveParts::Disc { square } => Move::Disc { square: Square::at(square) },
            MoveParts::Piece { from, to, is_en_passant: true, .. } => {
                Move::EnPassant { from: Square::at(from), to: Square::at(to) }
            }
            MoveParts::Piece { role, from, to, capture, promotion, .. } => {
                Move::Normal { role, from: Square::at(from), to: Square::at(to), capture, promotion }
            }
            MoveParts::Castling { king, rook } => {
                Move::Castle { king: Square::at(king), rook: Square::at(rook) }
            }
            MoveParts::Drop { role, to } => Move::Drop { role, to: Square::at(to) },
            MoveParts::Null => Move::Null,
            MoveParts::Slide { towards, new_tile_square, new_tile_value } => Move::Slide {
                direction: Direction::towards(towards),
                square: Square::at(new_tile_square),
                tile: new_tile_value,
            },
        }
    }
}

impl Direction {
    fn towards(edge: Edge) -> Direction {
        match edge {
            Edge::Top => Direction::Up,
            Edge::Bottom => Direction::Down,
            Edge::Left => Direction::Left,
            Edge::Right => Direction::Right,
        }
    }
}
