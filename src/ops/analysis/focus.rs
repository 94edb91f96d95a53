//! The moves that a report is about.

use crate::model::Side;

/// The player or players whose moves a report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Everyone,
    Only(Side),
    /// The selected player could be either side, so no move is known to be that player's.
    Ambiguous,
}

impl Focus {
    /// Says whether the moves of a side are among them. `None` is the side of the only player in a game for one.
    pub fn includes(self, side: Option<Side>) -> bool {
        match self {
            Focus::Everyone => true,
            Focus::Only(only) => side.is_none_or(|side| side == only),
            Focus::Ambiguous => false,
        }
    }
}
