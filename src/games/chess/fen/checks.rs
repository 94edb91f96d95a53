//! The tests that the pieces of a FEN must pass.

use std::ops::RangeInclusive;

use crate::games::board::Role;
use crate::games::chess::position::Position;
use crate::games::chess::square::{BACK_RANKS, Square, Squares};
use crate::model::Side;
use crate::text::plural;

/// Refuses a position unless each side has one king, and no pawn stands on the first or the last rank.
pub fn check_pieces(position: &Position) -> Result<(), String> {
    check_kings(position, Side::White, 1..=1)?;
    check_kings(position, Side::Black, 1..=1)?;
    check_pawns(position, BACK_RANKS)
}

/// Refuses a position unless the number of a side's kings is among those `allowed`.
pub fn check_kings(position: &Position, side: Side, allowed: RangeInclusive<u32>) -> Result<(), String> {
    let kings = position.pieces_of(side, Role::King).count_ones();
    if allowed.contains(&kings) {
        Ok(())
    } else if kings == 0 {
        Err(format!("{} has no king in the FEN", side.title()))
    } else {
        Err(format!("{} has {} in the FEN", side.title(), plural(kings.into(), "king")))
    }
}

/// Refuses a position that has a pawn on one of the `barred` squares.
pub fn check_pawns(position: &Position, barred: Squares) -> Result<(), String> {
    match Square::all_in(position.all(Role::Pawn) & barred).next() {
        Some(square) => Err(format!("the FEN has a pawn on {square}, where none can stand")),
        None => Ok(()),
    }
}

/// Refuses a position in which the side that is not to move is in check. `checker` finds a check on a side to move.
pub fn check_waiting_side(
    position: &Position,
    checker: impl Fn(&Position) -> Option<Square>,
) -> Result<(), String> {
    let waiting = position.with_other_turn();
    match checker(&waiting) {
        Some(_) => Err(format!("{} is in check in the FEN, but not to move", waiting.turn.title())),
        None => Ok(()),
    }
}
