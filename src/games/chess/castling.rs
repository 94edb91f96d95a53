//! Castling, by the Chess960 rules, of which the standard ones are a case.

use super::attacks::between;
use super::moves::{Move, MoveKind, Wing};
use super::position::Position;
use super::square::{Square, Squares};
use crate::games::board::Role;

/// A reason why a side cannot castle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoRight,
    /// A piece on this square is in the way of the king or the rook.
    Piece(Square),
    /// A square that the king stands on, crosses or lands on is attacked.
    Attack {
        square: Square,
        attacker: Square,
    },
}

/// Returns the move that castles on a wing, or else the obstacle to it.
pub fn castle(position: &Position, wing: Wing) -> Result<Move, Obstacle> {
    castle_past(position, wing, |square, occupied| position.attacker(square, position.theirs, occupied))
}

/// Does what [`castle`] does, with another rule for attacks. `attacker_of` finds a piece that would attack the king
/// on a square, given the squares that are occupied.
pub fn castle_past(
    position: &Position,
    wing: Wing,
    attacker_of: impl Fn(Square, Squares) -> Option<Square>,
) -> Result<Move, Obstacle> {
    let king = position.king();
    let mut rooks_with_right = Square::all_in(position.castling & position.ours);
    let rook = rooks_with_right.find(|&rook| Wing::towards(rook, king) == wing).ok_or(Obstacle::NoRight)?;
    let played = Move { kind: MoveKind::Castle, ..Move::plain(Role::King, king, rook) };
    let king_to = played.castled_king();
    let rook_to = played.castled_rook();

    let others = position.occupied() & !(king.bit() | rook.bit());
    let king_path = between(king, king_to) | king_to.bit();
    let rook_path = between(rook, rook_to) | rook_to.bit();
    let in_the_way = (king_path | rook_path) & others;
    if in_the_way != 0 {
        return Err(Obstacle::Piece(Square::first_in(in_the_way)));
    }
    if let Some(attacker) = attacker_of(king, position.occupied()) {
        return Err(Obstacle::Attack { square: king, attacker });
    }
    for square in Square::all_in(king_path) {
        // The rook shields the king from its old square on the way, and from its new square at the end.
        let rook_on = if square == king_to { rook_to } else { rook };
        if let Some(attacker) = attacker_of(square, others | rook_on.bit()) {
            return Err(Obstacle::Attack { square, attacker });
        }
    }
    Ok(played)
}
