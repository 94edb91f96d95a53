//! The values that a search has found so far.

use crate::games::AnyMove;

#[derive(Debug)]
pub enum ValuesSoFar {
    Waiting,
    Found(MoveValues),
    /// There are no values, for this reason.
    Failed(String),
}

#[derive(Debug, Default)]
pub struct MoveValues {
    /// The moves, from the best to the worst.
    pub moves: Vec<MoveValue>,
    /// The words that say what the values are, such as `discs for Black`.
    pub meaning: String,
    /// The name of the engine that found them, if one did.
    pub engine: Option<String>,
    /// The distance that the search has come, such as `depth 12` or `exact`.
    pub progress: String,
    /// The depth of the moves that have no line, if it is less than that of the others.
    pub lesser_depth: Option<u32>,
    pub is_deepening: bool,
    /// The reason why some moves have no value, or why the search ended early.
    pub warning: Option<String>,
}

impl MoveValues {
    /// Returns the moves that open an engine's best lines. They come first.
    pub fn lines(&self) -> &[MoveValue] {
        let count = self.moves.iter().take_while(|value| value.line.is_some()).count();
        &self.moves[..count]
    }

    /// Returns the moves that have a value and no line.
    pub fn others(&self) -> &[MoveValue] {
        &self.moves[self.lines().len()..]
    }
}

#[derive(Debug)]
pub struct MoveValue {
    /// In 2048 its new tile is there only to make it a legal turn.
    pub choice: AnyMove,
    /// The value as it stands on the board, such as `+4`, `~-12`, `#3` or `~41,200`.
    pub text: String,
    pub is_exact: bool,
    /// Whether the search prefers no other move to it.
    pub is_best: bool,
    /// The move and the best play after it, with their numbers, if it is one of an engine's best lines.
    pub line: Option<String>,
}
