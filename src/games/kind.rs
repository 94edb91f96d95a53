//! The names of the games.

/// A set of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum GameKind {
    /// Othello on an 8x8 board.
    Othello,
    /// Chess, Chess960 included.
    Chess,
    /// 2048, on boards from 2x2 to 8x8.
    G2048,
}

impl GameKind {
    /// Every game. Where a record fits two equally, the earlier one is chosen.
    pub const ALL: &'static [GameKind] = &[GameKind::Othello, GameKind::Chess, GameKind::G2048];

    /// `othello`, `chess` or `2048`.
    pub fn name(self) -> &'static str {
        match self {
            GameKind::Othello => "othello",
            GameKind::Chess => "chess",
            GameKind::G2048 => "2048",
        }
    }

    /// The game of this name, in any case.
    pub fn from_name(name: &str) -> Option<GameKind> {
        let name = name.trim();
        let name = if name.eq_ignore_ascii_case("reversi") { "othello" } else { name };
        GameKind::ALL.iter().copied().find(|game| game.name().eq_ignore_ascii_case(name))
    }

    /// The name as it stands in a sentence.
    pub(crate) fn title(self) -> &'static str {
        match self {
            GameKind::Othello => "Othello",
            other => other.name(),
        }
    }
}
