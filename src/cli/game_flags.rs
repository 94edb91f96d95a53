//! The flags that are for some games only. Given with any other, each is refused or noted, and never passed over.

use anyhow::{Result, bail};

use crate::games::{GameKind, GameSet};
use crate::text::list;

/// A flag for chess is for its variants too.
pub const CHESS: &[GameKind] = &[GameKind::Chess];
pub const OTHELLO: &[GameKind] = &[GameKind::Othello];
pub const FOR_TWO: &[GameKind] = &[GameKind::Othello, GameKind::Chess];

#[derive(Clone, Copy)]
struct GameFlag {
    name: &'static str,
    games: &'static [GameKind],
}

impl GameFlag {
    /// Says whom the flag is for, if there are records and none of them is of its games.
    fn mismatch(self, met: GameSet) -> Option<String> {
        if met.is_empty() || met.iter().any(|game| self.games.contains(&game.base())) {
            return None;
        }
        let wanted = Vec::from_iter(self.games.iter().map(|game| game.title()));
        let found = Vec::from_iter(met.iter().map(GameKind::title));
        Some(format!("{} is for {}, not for {}", self.name, list(&wanted, "and"), list(&found, "or")))
    }
}

/// The flags of this kind that a command was given.
#[derive(Clone, Default)]
pub struct GameFlags(Vec<GameFlag>);

impl GameFlags {
    pub fn add(&mut self, name: &'static str, games: &'static [GameKind]) {
        self.0.push(GameFlag { name, games });
    }

    pub fn add_if(&mut self, is_given: bool, name: &'static str, games: &'static [GameKind]) {
        if is_given {
            self.add(name, games);
        }
    }

    /// Refuses a flag that is for none of these games. This suits games that are known before the work begins.
    pub fn refuse_unless_for(&self, games: GameSet) -> Result<()> {
        for flag in &self.0 {
            if let Some(mismatch) = flag.mismatch(games) {
                bail!(mismatch);
            }
        }
        Ok(())
    }

    /// Returns a note for each flag that was for none of the games which a run met.
    pub fn notes(&self, games: GameSet) -> Vec<String> {
        self.0.iter().filter_map(|flag| flag.mismatch(games)).collect()
    }
}
