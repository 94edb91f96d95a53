//! From a written move to the one legal move that it means.

use std::hint::{black_box, select_unpredictable};

use super::castling::castle;
use super::common_san::CommonSan;
use super::legal::{is_playable, movement, origins};
use super::moves::{Move, Wing, must_promote};
use super::position::Position;
use super::read::read;
use super::square::{BACK_RANKS, Square, Squares, has_several};
use super::written::{Action, WrittenPath};
use crate::games::board::Role;

/// Plays the one legal move that `text` stands for.
#[inline(always)]
pub fn play_written(position: &mut Position, text: &[u8]) -> Option<Move> {
    play_common(position, text).or_else(|| play_any(position, text))
}

/// Plays a plain move in SAN by a shortcut. It declines castling, promotion and en passant.
#[inline(always)]
pub fn play_common(position: &mut Position, text: &[u8]) -> Option<Move> {
    let CommonSan { role, from, to } = CommonSan::read(text)?;
    let declined_targets = select_unpredictable(role == Role::Pawn, BACK_RANKS | position.passed_over, 0);
    if to.bit() & declined_targets != 0 {
        return None;
    }
    let played = only_move(position, role, from, to, |from| Move::plain(role, from, to))?;
    // Loading the position again is quicker than keeping what the search has loaded of it.
    black_box(position).play_unchecked(played);
    Some(played)
}

/// Plays a move in any notation, with no shortcut.
#[inline(never)]
pub fn play_any(position: &mut Position, text: &[u8]) -> Option<Move> {
    let played = resolve(position, text)?;
    position.play_unchecked(played);
    Some(played)
}

/// Returns the one legal move that `text` stands for, in any notation.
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

/// Returns the capture that a pawn's step such as `d5` can only mean.
pub fn guess(position: &Position, text: &[u8]) -> Option<Move> {
    let Action::Path(path) = read(text)?.action else { return None };
    resolve_path(position, &path.widened_pawn_step()?)
}

#[inline]
fn resolve_path(position: &Position, path: &WrittenPath) -> Option<Move> {
    let role = path.role_in(position)?;
    if must_promote(role, path.to) != path.promotion.is_some() {
        return None;
    }
    if matches!(path.promotion, Some(Role::Pawn | Role::King)) {
        return None;
    }
    let played =
        only_move(position, role, path.from, path.to, |from| movement(position, role, from, path.to))?;
    Some(Move { becomes: path.promotion.unwrap_or(role), ..played })
}

/// Returns the wing, if a path stands for castling: the king goes to its own rook, or leaps several files to its
/// castled square.
#[inline]
pub fn castling_meant(position: &Position, path: &WrittenPath) -> Option<Wing> {
    let king = position.king();
    let is_king = path.from == king.bit() && path.role.is_none_or(|role| role == Role::King);
    let is_along_back_rank = path.to.rank() == king.rank() && king.bit() & BACK_RANKS != 0;
    if !is_king || !is_along_back_rank || path.promotion.is_some() {
        return None;
    }
    let wing = Wing::towards(path.to, king);
    let castled_file = wing.castled_king_file();
    let leaps = path.to.file() == castled_file && castled_file.abs_diff(king.file()) > 1;
    let goes_to_rook = position.our(Role::Rook) & path.to.bit() != 0;
    let castles_with_other_rook = || castle(position, wing).is_ok_and(|played| played.to != path.to);
    (leaps || (goes_to_rook && !castles_with_other_rook())).then_some(wing)
}

/// Returns the move of the only `role` on one of the squares `from` that can go to `to`.
/// `move_from` makes that move, given the square that it starts on.
#[inline(always)]
fn only_move(
    position: &Position,
    role: Role,
    from: Squares,
    to: Square,
    move_from: impl Fn(Square) -> Move,
) -> Option<Move> {
    let mut pieces = origins(position, role, to) & from;
    if has_several(pieces) {
        pieces = only_possible_origin(position, role, pieces, to);
    }
    let played = move_from(Square::first_in(pieces));
    (pieces != 0 && is_playable(position, played)).then_some(played)
}

/// Narrows several pieces down to the only one that might go to `to`, or else to none.
#[inline(never)]
fn only_possible_origin(position: &Position, role: Role, mut pieces: Squares, to: Square) -> Squares {
    // The cheaper test comes first, and usually decides.
    for from in Square::all_in(pieces) {
        if !position.is_clear_between(from, to) {
            pieces &= !from.bit();
        }
    }
    if has_several(pieces) {
        for from in Square::all_in(pieces) {
            if !is_playable(position, movement(position, role, from, to)) {
                pieces &= !from.bit();
            }
        }
    }
    if has_several(pieces) { 0 } else { pieces }
}
