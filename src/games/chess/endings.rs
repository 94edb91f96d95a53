//! The ways in which the board ends a game of chess.

use super::legal::has_move;
use super::position::Position;
use super::square::DARK_SQUARES;
use crate::games::board::Role;
use crate::model::Ending;

pub const CHECKMATE: Ending = Ending::new(&["checkmate", "checkmate"]);
pub const STALEMATE: Ending = Ending::new(&["stalemate", "stalemate"]);
pub const INSUFFICIENT_MATERIAL: Ending = Ending::new(&["insufficient-material", "insufficient material"]);

pub fn ending(position: &Position) -> Ending {
    if !has_move(position) {
        if position.checker().is_some() { CHECKMATE } else { STALEMATE }
    } else if is_dead(position) {
        INSUFFICIENT_MATERIAL
    } else {
        Ending::UNFINISHED
    }
}

/// Says whether the kings are bare, or have only one knight with them, or only bishops that are all on one colour.
fn is_dead(position: &Position) -> bool {
    let others = position.occupied() & !position.all(Role::King);
    let bishops = position.all(Role::Bishop);
    let knights = position.all(Role::Knight);
    let are_bishops_on_one_colour = bishops & DARK_SQUARES == 0 || bishops & !DARK_SQUARES == 0;
    let has_one_knight = knights.is_power_of_two();
    (others == bishops && are_bishops_on_one_colour) || (others == knights && has_one_knight)
}
