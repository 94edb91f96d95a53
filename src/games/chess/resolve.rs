//! From a written move to the one legal move that it means.

use super::castling::{Wing, castle};
use super::legal::{is_playable, movement, origins};
use super::moves::Move;
use super::position::Position;
use super::square::{BACK_RANKS, Square, Squares};
use super::written::{Action, Path, read, read_common};
use crate::games::board::Figure;

/// The one legal move that `text` stands for.
#[inline(always)]
pub fn resolve(position: &Position, text: &[u8]) -> Option<Move> {
    match read_common(text) {
        Some((figure, from, to)) => only_move(position, figure, from, to, None),
        None => resolve_uncommon(position, text),
    }
}

#[inline(never)]
fn resolve_uncommon(position: &Position, text: &[u8]) -> Option<Move> {
    match read(text)?.action {
        Action::Path(path) => match castling_meant(position, &path) {
            Some(wing) => castle(position, wing).ok(),
            None => resolve_path(position, &path),
        },
        Action::Castle(wing) => castle(position, wing).ok(),
        Action::Null => position.checker().is_none().then_some(Move::NULL),
    }
}

#[inline]
pub fn resolve_path(position: &Position, path: &Path) -> Option<Move> {
    let figure = path.figure.or_else(|| position.figure_on(Square::first_in(path.from)))?;
    only_move(position, figure, path.from, path.to, path.promotion)
}

/// Castling in coordinates: the king goes to its own rook, or several files to its castled square.
#[inline]
pub fn castling_meant(position: &Position, path: &Path) -> Option<Wing> {
    let king = position.king();
    let is_king = path.from == king.bit() && path.figure.is_none_or(|figure| figure == Figure::King);
    if !is_king || path.promotion.is_some() || path.to.rank() != king.rank() {
        return None;
    }
    let to_rook = position.all(Figure::Rook) & position.ours & path.to.bit() != 0;
    let wing = Wing::towards(path.to, king);
    let castled_file = if wing == Wing::King { 6 } else { 2 };
    let leaps = path.to.file() == castled_file && castled_file.abs_diff(king.file()) > 1;
    let is_other_rook = to_rook && castle(position, wing).is_ok_and(|played| played.to != path.to);
    ((to_rook && !is_other_rook || leaps) && king.bit() & BACK_RANKS != 0).then_some(wing)
}

#[inline(always)]
fn only_move(
    position: &Position,
    figure: Figure,
    from: Squares,
    to: Square,
    promotion: Option<Figure>,
) -> Option<Move> {
    let promotes = (figure == Figure::Pawn) & (to.bit() & BACK_RANKS != 0);
    if promotes != promotion.is_some() || matches!(promotion, Some(Figure::Pawn | Figure::King)) {
        return None;
    }
    let mut found = None;
    for from in Square::all_in(origins(position, figure, to) & from) {
        let played = movement(position, figure, from, to);
        if is_playable(position, played) && found.replace(played).is_some() {
            return None;
        }
    }
    found.map(|played| Move { becomes: promotion.unwrap_or(figure), ..played })
}
