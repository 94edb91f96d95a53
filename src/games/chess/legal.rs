//! Which moves are legal, and when none is.

use super::attacks::{between, pawn_attacks, reach, sources};
use super::castling::{Wing, castle};
use super::moves::{Kind, Move};
use super::position::Position;
use super::square::{BACK_RANKS, DARK_SQUARES, Square, Squares};
use crate::games::board::Role;
use crate::model::Ending;

pub const CHECKMATE: Ending = Ending::new(&["checkmate", "checkmate"]);
pub const STALEMATE: Ending = Ending::new(&["stalemate", "stalemate"]);
pub const INSUFFICIENT_MATERIAL: Ending = Ending::new(&["insufficient-material", "insufficient material"]);

/// What a pawn may become, in the order of their letters.
const PROMOTIONS: [Role; 4] = [Role::Bishop, Role::Knight, Role::Queen, Role::Rook];

/// Our pieces of one kind that could move to `to` if nothing stood between and no king mattered.
#[inline(always)]
pub fn origins(position: &Position, role: Role, to: Square) -> Squares {
    let takes = (position.theirs | position.passed_over) & to.bit() != 0;
    let from = sources(role, position.turn, takes, to);
    let is_free = position.ours & to.bit() == 0;
    if is_free { from & position.all(role) & position.ours } else { 0 }
}

/// The move from one of the [`origins`], not yet promoted.
#[inline(always)]
pub fn movement(position: &Position, role: Role, from: Square, to: Square) -> Move {
    let is_en_passant = (role == Role::Pawn) & (position.passed_over == to.bit());
    Move { kind: if is_en_passant { Kind::EnPassant } else { Kind::Plain }, ..Move::plain(role, from, to) }
}

/// Whether a [`movement`] has a clear way and leaves the king safe.
#[inline(always)]
pub fn is_playable(position: &Position, played: Move) -> bool {
    between(played.from, played.to) & position.occupied() == 0 && position.threat_after(played).is_none()
}

/// The squares that the piece on `from` might move to. Of a pawn's, the [`origins`] tell which it can.
#[inline]
pub fn targets(position: &Position, role: Role, from: Square) -> Squares {
    match role {
        Role::Pawn => {
            let step = from.behind(position.turn.other());
            pawn_attacks(position.turn, from) | step.bit() | step.behind(position.turn.other()).bit()
        }
        _ => reach(role, from) & !position.ours,
    }
}

/// The legal moves of the piece on `from`, apart from castling and not yet promoted.
fn moves_from(position: &Position, role: Role, from: Square) -> impl Iterator<Item = Move> {
    Square::all_in(targets(position, role, from))
        .filter(move |&to| role != Role::Pawn || origins(position, role, to) & from.bit() != 0)
        .map(move |to| movement(position, role, from, to))
        .filter(|&played| is_playable(position, played))
}

fn all_moves(position: &Position) -> impl Iterator<Item = Move> {
    let by_figure = Role::ALL.into_iter().flat_map(move |role| {
        let pieces = Square::all_in(position.all(role) & position.ours);
        pieces.flat_map(move |from| moves_from(position, role, from))
    });
    by_figure.chain([Wing::Queen, Wing::King].into_iter().filter_map(|wing| castle(position, wing).ok()))
}

/// Every legal move, in the alphabetical order of standard UCI.
pub fn legal_moves(position: &Position) -> Vec<Move> {
    let mut moves = Vec::with_capacity(48);
    all_moves(position).for_each(|played| {
        if played.role == Role::Pawn && played.to.bit() & BACK_RANKS != 0 {
            moves.extend(PROMOTIONS.map(|becomes| Move { becomes, ..played }));
        } else {
            moves.push(played);
        }
    });
    moves
        .sort_by_key(|m| u32::from_be_bytes([m.from.file(), m.from.rank(), m.landing().file(), m.to.rank()]));
    moves
}

pub fn has_move(position: &Position) -> bool {
    let king = position.king();
    let can_go_to = |to| {
        Role::ALL.into_iter().any(|role| {
            Square::all_in(origins(position, role, to))
                .any(|from| is_playable(position, movement(position, role, from, to)))
        })
    };
    Square::all_in(targets(position, Role::King, king))
        .any(|to| is_playable(position, Move::plain(Role::King, king, to)))
        || match position.checker() {
            // Any other answer to a check takes the piece or stands in its way.
            Some(checker) => {
                Square::all_in(checker.bit() | between(king, checker) | position.passed_over).any(can_go_to)
            }
            None => all_moves(position).any(|_| true),
        }
}

/// Bare kings, one minor piece, or only bishops, all on one colour.
fn is_dead(position: &Position) -> bool {
    let (bishops, knights) = (position.all(Role::Bishop), position.all(Role::Knight));
    let others = position.occupied() & !position.all(Role::King);
    let one_colour = bishops & DARK_SQUARES == 0 || bishops & !DARK_SQUARES == 0;
    others == bishops && one_colour || others == knights && knights.is_power_of_two()
}

pub fn ending(position: &Position) -> Ending {
    match has_move(position) {
        false if position.checker().is_some() => CHECKMATE,
        false => STALEMATE,
        true if is_dead(position) => INSUFFICIENT_MATERIAL,
        true => Ending::UNFINISHED,
    }
}
