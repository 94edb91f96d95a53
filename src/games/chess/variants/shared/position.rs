//! The position of a variant, and the result that it stands for.

use super::state::VariantState;
use crate::games::GameKind;
use crate::games::chess::position::Position;
use crate::model::{Ending, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VariantPosition {
    pub(in crate::games::chess) board: Position,
    pub(in crate::games::chess) state: VariantState,
    /// The variant whose rules hold.
    pub(in crate::games::chess) game: GameKind,
}

/// The way in which the board has ended a game, and the winner that it gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardResult {
    pub ending: Ending,
    pub winner: Winner,
}

impl BoardResult {
    pub const UNFINISHED: BoardResult = BoardResult { ending: Ending::UNFINISHED, winner: Winner::None };
}
