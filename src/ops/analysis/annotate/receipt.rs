//! The command by which a later analysis knows what an earlier one added to a move.

use std::fmt;

const GLYPH: &str = "glyph";

/// The things that were added with a verdict. `[%kifu glyph 5]` stands for its glyph and a line of five moves.
///
/// A glyph or a line that the move had before is not among them, and so it outlasts the verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Receipt {
    pub has_glyph: bool,
    /// The number of moves in the variation, or 0 if none was added.
    pub line_len: usize,
}

impl Receipt {
    /// The name of the command.
    pub const NAME: &str = "kifu";

    /// The value of the command on a move that the engine chose too, though the evaluation fell after it.
    pub const BEST: &str = "best";

    /// Reads the value of the command.
    pub fn parse(value: &str) -> Receipt {
        Receipt {
            has_glyph: value.split_whitespace().any(|word| word == GLYPH),
            line_len: value.split_whitespace().find_map(|word| word.parse().ok()).unwrap_or(0),
        }
    }
}

impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[%{}", Receipt::NAME)?;
        if self.has_glyph {
            write!(f, " {GLYPH}")?;
        }
        write!(f, " {}]", self.line_len)
    }
}
