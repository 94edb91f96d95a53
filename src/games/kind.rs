//! The names of the games.

use super::list::for_all_games;

macro_rules! define_game_kind {
    ([] $($(#[$doc:meta])* $name:ident($game:ty) $names:tt $title:literal;)+) => {
        /// A set of rules.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum GameKind {
            $($(#[$doc])* $name,)+
        }

        impl GameKind {
            /// Every game. Where a record fits two equally, the earlier one is chosen.
            pub const ALL: &'static [GameKind] = &[$(GameKind::$name),+];
            const NAMES: &[&[&str]] = &[$(&$names),+];
            const TITLES: &[&str] = &[$($title),+];
        }
    };
}

for_all_games!(define_game_kind);

impl GameKind {
    /// The name that `--game` takes, such as `othello`, `chess` or `2048`.
    pub fn name(self) -> &'static str {
        GameKind::NAMES[self as usize][0]
    }

    /// The game of this name, in any case.
    pub fn from_name(name: &str) -> Option<GameKind> {
        let is_named = |known: &&str| known.eq_ignore_ascii_case(name.trim());
        GameKind::ALL.iter().copied().find(|&game| GameKind::NAMES[game as usize].iter().any(is_named))
    }

    /// The name as it stands in a sentence.
    pub(crate) fn title(self) -> &'static str {
        GameKind::TITLES[self as usize]
    }
}
