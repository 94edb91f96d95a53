//! The values that a search has found so far.

use crate::games::AnyMove;

pub enum ValuesSoFar {
    Waiting,
    Found(MoveValues),
    /// There are no values, for this reason.
    Failed(String),
}

pub struct MoveValues {
    /// The moves, from the best to the worst.
    pub moves: Vec<MoveValue>,
}

pub struct MoveValue {
    pub choice: AnyMove,
    /// The value as it stands on the board, such as `+4`, `~-12`, `#3` or `41,200`.
    pub text: String,
    pub is_exact: bool,
    /// Whether no other move is worth more.
    pub is_best: bool,
}
