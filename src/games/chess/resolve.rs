//! From a written move to the one legal move that it means.

use std::hint::{black_box, select_unpredictable};

use super::attacks::between;
use super::castling::{Wing, castle};
use super::legal::{is_playable, movement, origins};
use super::moves::Move;
use super::position::Position;
use super::read::{Action, Path, read, read_common};
use super::square::{BACK_RANKS, Square, Squares};
use crate::games::board::Role;

/// Plays the one legal move that `text` stands for.
#[inline(always)]
pub fn play_written(position: &mut Position, text: &[u8]) -> Option<Move> {
    play_common(position, text).or_else(|| play_any(position, text))
}

/// The shortcut for a plain move in SAN. It declines castling, promotion and en passant.
#[inline(always)]
pub fn play_common(position: &mut Position, text: &[u8]) -> Option<Move> {
    let (role, from, to) = read_common(text)?;
    if to.bit() & select_unpredictable(role == Role::Pawn, BACK_RANKS | position.passed_over, 0) != 0 {
        return None;
    }
    let played = only_move(position, role, from, to, |from| Move::plain(role, from, to))?;
    // Loading the position again is quicker than keeping what the search has loaded of it.
    black_box(position).play_unchecked(played);
    Some(played)
}

#[inline(never)]
pub fn play_any(position: &mut Position, text: &[u8]) -> Option<Move> {
    resolve(position, text).inspect(|&played| position.play_unchecked(played))
}

/// The one legal move that `text` stands for, in any notation.
#[inline]
pub fn resolve(position: &Position, text: &[u8]) -> Option<Move> {
    match read(text)?.action {
        Action::Path(path) => match castling_meant(position, &path) {
            Some(wing) => castle(position, wing).ok(),
            None => resolve_path(position, &path),
        },
        Action::Castle(wing) => castle(position, wing).ok(),
        Action::Null => position.checker().is_none().then_some(Move::NULL),
        Action::Drop(..) => None,
    }
}

#[inline]
pub fn resolve_path(position: &Position, path: &Path) -> Option<Move> {
    let role = path.role.or_else(|| position.role_on(Square::first_in(path.from)))?;
    let promotes = role == Role::Pawn && path.to.bit() & BACK_RANKS != 0;
    if promotes != path.promotion.is_some() || matches!(path.promotion, Some(Role::Pawn | Role::King)) {
        return None;
    }
    let played =
        only_move(position, role, path.from, path.to, |from| movement(position, role, from, path.to))?;
    Some(Move { becomes: path.promotion.unwrap_or(role), ..played })
}

/// Castling in coordinates: the king goes to its own rook, or several files to its castled square.
#[inline]
pub fn castling_meant(position: &Position, path: &Path) -> Option<Wing> {
    let king = position.king();
    let is_king = path.from == king.bit() && path.role.is_none_or(|role| role == Role::King);
    if !is_king || path.promotion.is_some() || path.to.rank() != king.rank() {
        return None;
    }
    let to_rook = position.all(Role::Rook) & position.ours & path.to.bit() != 0;
    let wing = Wing::towards(path.to, king);
    let castled_file = if wing == Wing::King { 6 } else { 2 };
    let leaps = path.to.file() == castled_file && castled_file.abs_diff(king.file()) > 1;
    let is_other_rook = to_rook && castle(position, wing).is_ok_and(|played| played.to != path.to);
    ((to_rook && !is_other_rook || leaps) && king.bit() & BACK_RANKS != 0).then_some(wing)
}

/// The move of the only `role` on one of the squares `from` that can go to `to`.
#[inline(always)]
fn only_move(
    position: &Position,
    role: Role,
    from: Squares,
    to: Square,
    make: impl Fn(Square) -> Move,
) -> Option<Move> {
    let mut pieces = origins(position, role, to) & from;
    if pieces & pieces.wrapping_sub(1) != 0 {
        pieces = only_legal_origin(position, role, pieces, to);
    }
    let played = make(Square::first_in(pieces));
    (pieces != 0 && is_playable(position, played)).then_some(played)
}

/// Of several pieces, the only one that might go to `to`, or none.
#[inline(never)]
fn only_legal_origin(position: &Position, role: Role, pieces: Squares, to: Square) -> Squares {
    let those = |pieces, test: &dyn Fn(Square) -> bool| {
        Square::all_in(pieces).filter(|&from| test(from)).map(Square::bit).sum::<Squares>()
    };
    let mut able = those(pieces, &|from| between(from, to) & position.occupied() == 0);
    if able & able.wrapping_sub(1) != 0 {
        able = those(able, &|from| is_playable(position, movement(position, role, from, to)));
    }
    if able & able.wrapping_sub(1) == 0 { able } else { 0 }
}
