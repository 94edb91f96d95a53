//! The items of the list `analysis`.

use std::borrow::Cow;

use serde::Deserialize;

/// The engine's view of the position after a move, and of the move if it was a poor one.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveAnalysis<'a> {
    /// White's lead in centipawns.
    eval: Option<i32>,
    /// The moves until mate, negative if White is mated.
    mate: Option<i32>,
    best: Option<Cow<'a, str>>,
    /// The line that opens with the best move.
    variation: Option<Cow<'a, str>>,
    pub judgment: Option<Judgment<'a>>,
}

#[derive(Deserialize)]
pub struct Judgment<'a> {
    name: Cow<'a, str>,
    comment: Option<Cow<'a, str>>,
}

impl MoveAnalysis<'_> {
    pub fn eval_command(&self) -> Option<String> {
        match (self.mate, self.eval) {
            (Some(moves), _) => Some(format!("[%eval #{moves}]")),
            (None, Some(centipawns)) => Some(format!("[%eval {:.2}]", f64::from(centipawns) / 100.0)),
            (None, None) => None,
        }
    }

    pub fn better_line(&self) -> Option<&str> {
        let lines = [&self.variation, &self.best].into_iter().flatten();
        lines.map(|line| line.trim()).find(|line| !line.is_empty())
    }
}

impl Judgment<'_> {
    /// Returns the glyph `?!`, `?` or `??`.
    pub fn glyph(&self) -> Option<u8> {
        match self.name.trim().to_ascii_lowercase().as_str() {
            "inaccuracy" => Some(6),
            "mistake" => Some(2),
            "blunder" => Some(4),
            _ => None,
        }
    }

    pub fn words(&self) -> &str {
        self.comment.as_deref().unwrap_or(&self.name).trim()
    }
}
