//! The legal moves of chess.

use super::attacks::{between, pawn_attacks, reach, sources};
use super::castling::castle;
use super::moves::{Move, MoveKind, Wing, must_promote};
use super::position::Position;
use super::square::{Square, Squares};
use crate::games::board::Role;

/// The pieces that a pawn may become, in the order of their letters.
pub const PROMOTIONS: [Role; 4] = [Role::Bishop, Role::Knight, Role::Queen, Role::Rook];

/// Returns our pieces of one kind that could move to `to` if nothing stood between and no king mattered.
#[inline(always)]
pub fn origins(position: &Position, role: Role, to: Square) -> Squares {
    let takes = (position.theirs | position.passed_over) & to.bit() != 0;
    let from = sources(role, position.turn, takes, to);
    let is_free = position.ours & to.bit() == 0;
    if is_free { from & position.our(role) } else { 0 }
}

/// Returns the move from one of the [`origins`], not yet promoted.
#[inline(always)]
pub fn movement(position: &Position, role: Role, from: Square, to: Square) -> Move {
    let is_en_passant = (role == Role::Pawn) & (position.passed_over == to.bit());
    let kind = if is_en_passant { MoveKind::EnPassant } else { MoveKind::Plain };
    Move { kind, ..Move::plain(role, from, to) }
}

/// Says whether a [`movement`] has a clear way and leaves the king safe.
#[inline(always)]
pub fn is_playable(position: &Position, played: Move) -> bool {
    position.is_clear_between(played.from, played.to) && position.threat_after(played).is_none()
}

/// Returns the squares that the piece on `from` might move to. For a pawn, the [`origins`] tell which of them it can.
#[inline]
pub fn targets(position: &Position, role: Role, from: Square) -> Squares {
    if role != Role::Pawn {
        return reach(role, from) & !position.ours;
    }
    let one_ahead = from.behind(position.turn.other());
    let two_ahead = one_ahead.behind(position.turn.other());
    pawn_attacks(position.turn, from) | one_ahead.bit() | two_ahead.bit()
}

/// Returns the legal moves of the piece on `from`, apart from castling and not yet promoted.
fn moves_from(position: &Position, role: Role, from: Square) -> impl Iterator<Item = Move> {
    Square::all_in(targets(position, role, from))
        .filter(move |&to| role != Role::Pawn || origins(position, role, to) & from.bit() != 0)
        .map(move |to| movement(position, role, from, to))
        .filter(|&played| is_playable(position, played))
}

fn castlings(position: &Position) -> impl Iterator<Item = Move> {
    Wing::BOTH.into_iter().filter_map(|wing| castle(position, wing).ok())
}

/// Returns every legal move, in the alphabetical order of standard UCI.
pub fn legal_moves(position: &Position) -> Vec<Move> {
    let mut moves = Vec::with_capacity(48);
    for role in Role::ALL {
        for from in Square::all_in(position.our(role)) {
            for played in moves_from(position, role, from) {
                if must_promote(role, played.to) {
                    moves.extend(PROMOTIONS.map(|becomes| Move { becomes, ..played }));
                } else {
                    moves.push(played);
                }
            }
        }
    }
    moves.extend(castlings(position));
    moves.sort_by_key(|played| {
        u32::from_be_bytes([
            played.from.file(),
            played.from.rank(),
            played.landing().file(),
            played.to.rank(),
        ])
    });
    moves
}

/// Says whether there is any legal move. The king's are tried first, because they answer most checks.
pub fn has_move(position: &Position) -> bool {
    let king = position.king();
    let mut king_targets = Square::all_in(targets(position, Role::King, king));
    if king_targets.any(|to| is_playable(position, Move::plain(Role::King, king, to))) {
        return true;
    }
    if let Some(checker) = position.checker() {
        // Any other answer to a check takes the piece or stands in its way.
        let answers = checker.bit() | between(king, checker) | position.passed_over;
        return Square::all_in(answers).any(|to| has_move_to(position, to));
    }
    has_piece_move(position) || castlings(position).next().is_some()
}

#[inline]
fn has_move_to(position: &Position, to: Square) -> bool {
    Role::ALL.into_iter().any(|role| {
        let mut pieces = Square::all_in(origins(position, role, to));
        pieces.any(|from| is_playable(position, movement(position, role, from, to)))
    })
}

#[inline]
fn has_piece_move(position: &Position) -> bool {
    Role::ALL.into_iter().any(|role| {
        let mut pieces = Square::all_in(position.our(role));
        pieces.any(|from| moves_from(position, role, from).next().is_some())
    })
}
