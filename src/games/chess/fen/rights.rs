//! The rooks that the letters of a FEN's castling field stand for.

use crate::games::board::Role;
use crate::games::chess::moves::Wing;
use crate::games::chess::position::{CastlingStyle, Position};
use crate::games::chess::square::{Square, Squares, rank_squares, relative_rank};
use crate::model::Side;

fn king_of(position: &Position, side: Side) -> Square {
    Square::first_in(position.pieces_of(side, Role::King))
}

/// Returns a side's rooks on its first rank on one wing. The set is empty if its king has left that rank.
pub fn home_rooks(position: &Position, side: Side, wing: Wing) -> Squares {
    let home = rank_squares(relative_rank(side, 0));
    if position.pieces_of(side, Role::King) & home == 0 {
        return 0;
    }
    let before_king = king_of(position, side).bit() - 1;
    let wing_squares = if wing == Wing::Queen { before_king } else { !before_king };
    position.pieces_of(side, Role::Rook) & home & wing_squares
}

/// Returns the one of the [`home_rooks`] that is farthest from the king.
pub fn outermost_rook(position: &Position, side: Side, wing: Wing) -> Option<Square> {
    let mut rooks = Square::all_in(home_rooks(position, side, wing));
    if wing == Wing::Queen { rooks.next() } else { rooks.last() }
}

/// Returns the rook that a letter of the castling field gives the right to, unless the pieces rule that out.
pub fn castling_rook(position: &Position, letter: char, style: CastlingStyle) -> Option<Square> {
    let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
    let rook = match letter.to_ascii_lowercase() {
        'k' => rook_named_by_wing(position, side, Wing::King, style)?,
        'q' => rook_named_by_wing(position, side, Wing::Queen, style)?,
        file => Square::new(file as u8 - b'a', relative_rank(side, 0)),
    };
    let wing = Wing::towards(rook, king_of(position, side));
    let rooks_of_wing = home_rooks(position, side, wing);
    let is_there = rooks_of_wing & rook.bit() != 0;
    let has_rival = position.castling & rooks_of_wing & !rook.bit() != 0;
    (is_there && !has_rival).then_some(rook)
}

/// Returns the rook that `K` or `Q` stands for.
fn rook_named_by_wing(position: &Position, side: Side, wing: Wing, style: CastlingStyle) -> Option<Square> {
    let rook = outermost_rook(position, side, wing)?;
    let may_castle = style == CastlingStyle::Chess960
        || are_on_standard_files(king_of(position, side), rook)
        || looks_shuffled(position);
    may_castle.then_some(rook)
}

/// Says whether the king is on the e-file, and the rook on the a-file or the h-file.
fn are_on_standard_files(king: Square, rook: Square) -> bool {
    king.file() == 4 && matches!(rook.file(), 0 | 7)
}

/// Says whether `KQkq` with no Variant tag is Chess960, and not a careless FEN: both kings stand at home on
/// one file, and on each wing the outermost rooks stand at home and face each other.
fn looks_shuffled(position: &Position) -> bool {
    let rooks_face_each_other = |wing| {
        let white = outermost_rook(position, Side::White, wing);
        let black = outermost_rook(position, Side::Black, wing);
        white.zip(black).is_some_and(|(white, black)| white.file() == black.file())
    };
    king_of(position, Side::White).file() == king_of(position, Side::Black).file()
        && rooks_face_each_other(Wing::Queen)
        && rooks_face_each_other(Wing::King)
}

/// Says whether every right to castle is one that standard chess has too.
pub fn has_standard_rights(position: &Position) -> bool {
    [Side::White, Side::Black].into_iter().all(|side| {
        let mut rooks = Square::all_in(position.castling & position.pieces(side));
        rooks.all(|rook| are_on_standard_files(king_of(position, side), rook))
    })
}
