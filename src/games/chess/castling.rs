//! Castling, by the Chess960 rules, of which the standard ones are a case.

use super::attacks::between;
use super::moves::{Kind, Move};
use super::position::Position;
use super::square::{Square, Squares};
use crate::games::board::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    King,
    Queen,
}

impl Wing {
    /// The wing that lies towards `square`, seen from the king.
    pub fn towards(square: Square, king: Square) -> Wing {
        if square.file() > king.file() { Wing::King } else { Wing::Queen }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    NoRight,
    Piece(Square),
    /// A square that the king stands on, crosses or lands on, and its attacker.
    Attack(Square, Square),
}

pub fn castle(position: &Position, wing: Wing) -> Result<Move, Obstacle> {
    castle_past(position, wing, |square, occupied| position.attacker(square, position.theirs, occupied))
}

/// `attacker` finds what would attack the king on a square, given the squares that are occupied.
pub fn castle_past(
    position: &Position,
    wing: Wing,
    attacker: impl Fn(Square, Squares) -> Option<Square>,
) -> Result<Move, Obstacle> {
    let king = position.king();
    let rook = Square::all_in(position.castling & position.ours)
        .find(|&rook| Wing::towards(rook, king) == wing)
        .ok_or(Obstacle::NoRight)?;
    let played = Move { kind: Kind::Castle, ..Move::plain(Role::King, king, rook) };
    let (king_to, rook_to) = played.castled_squares();

    let others = position.occupied() & !(king.bit() | rook.bit());
    let king_path = between(king, king_to) | king_to.bit();
    let in_the_way = (king_path | between(rook, rook_to) | rook_to.bit()) & others;
    if in_the_way != 0 {
        return Err(Obstacle::Piece(Square::first_in(in_the_way)));
    }
    if let Some(checker) = attacker(king, position.occupied()) {
        return Err(Obstacle::Attack(king, checker));
    }
    for square in Square::all_in(king_path) {
        let rook_on = if square == king_to { rook_to } else { rook };
        if let Some(by) = attacker(square, others | rook_on.bit()) {
            return Err(Obstacle::Attack(square, by));
        }
    }
    Ok(played)
}
