//! The amount of work that analysis spends, and the number of moves that it values in each position.

/// The work that analysis spends on a position. It is counted in nodes, so it is the same on any machine.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effort {
    /// A first look, for a whole archive.
    Quick,
    /// A few seconds for a game.
    #[default]
    Normal,
    /// About ten times as much.
    Deep,
}

/// The number of a position's moves that are each given a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lines {
    #[default]
    None,
    Best(usize),
    All,
}

impl Lines {
    /// Returns the number of moves to value, in a position that has `legal` moves.
    pub fn among(self, legal: usize) -> usize {
        match self {
            Lines::None => 0,
            Lines::Best(count) => count.min(legal),
            Lines::All => legal,
        }
    }
}
