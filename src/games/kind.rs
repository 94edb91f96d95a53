//! The names of the games.

use super::list::for_all_games;

macro_rules! define_game_kind {
    ([] $($(#[$doc:meta])* $name:ident($game:ty) $names:tt $title:literal $(of $base:ident)?;)+) => {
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
            /// For each game, itself and then any game that it is a variant of.
            const LINEAGES: &[&[GameKind]] = &[$(&[GameKind::$name $(, GameKind::$base)?]),+];
        }
    };
}

for_all_games!(define_game_kind);

impl GameKind {
    /// The games that are not variants. Only these are ever guessed from a record's moves.
    pub(crate) const STANDARD: &[GameKind] = {
        let mut count = 0;
        while GameKind::LINEAGES[count].len() == 1 {
            count += 1;
        }
        GameKind::ALL.split_at(count).0
    };

    /// The game that this is a variant of, or else itself.
    pub(crate) fn base(self) -> GameKind {
        GameKind::LINEAGES[self as usize].get(1).copied().unwrap_or(self)
    }

    pub(crate) fn is_variant(self) -> bool {
        self.base() != self
    }

    /// The name that `--game` takes, such as `othello`, `chess` or `2048`.
    pub fn name(self) -> &'static str {
        GameKind::NAMES[self as usize][0]
    }

    /// The game of this name, in any case, and with or without blanks, hyphens or underscores between its words.
    pub fn from_name(name: &str) -> Option<GameKind> {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        let name = name.trim();
        let is_named = |known: &&str| letters(known).eq(letters(name));
        GameKind::ALL.iter().copied().find(|&game| GameKind::NAMES[game as usize].iter().any(is_named))
    }

    /// The value of `UCI_Variant` that engines know it by.
    pub(crate) fn engine_name(self) -> String {
        self.name().replace("three", "3").replace('-', "")
    }

    /// The name as it stands in a sentence.
    pub(crate) fn title(self) -> &'static str {
        GameKind::TITLES[self as usize]
    }
}
