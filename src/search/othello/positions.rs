//! The positions and moves of the rules in the search's terms, and back.

use super::discs::Discs;
use super::weights::DISC;
use crate::games::othello::{Position, Square};
use crate::model::Side;
use crate::search::evaluation::Value;

pub fn empties(position: &Position) -> u32 {
    position.occupied().count_zeros()
}

pub fn discs_of(position: &Position) -> Discs {
    let side = position.turn();
    Discs { ours: position.discs(side), theirs: position.discs(side.other()) }
}

pub fn square_at(index: u32) -> Square {
    Square::from_index(index as u8)
}

pub fn index_of(square: Square) -> u32 {
    square.bit().trailing_zeros()
}

/// Rounds a value of the search to the nearest disc.
pub fn nearest_margin(value: i32) -> Value {
    (value + value.signum() * DISC / 2) / DISC
}

/// Turns the search's value of a position into Black's margin, to the nearest disc.
pub fn blacks_margin(position: &Position, value: i32) -> Value {
    let margin = nearest_margin(value);
    if position.turn() == Side::Black { margin } else { -margin }
}
