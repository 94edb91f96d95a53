//! The counts of all the records so far, for each game and each group.

use std::collections::HashMap;

use super::counts::Counts;
use super::histograms::{Histogram, Histograms};
use super::label;
use super::new_tiles::NewTiles;
use crate::games::GameKind;

#[derive(Default)]
pub struct Totals {
    /// The totals of each [`GameKind`].
    pub(super) games: [GameTotals; GameKind::ALL.len()],
    /// A buffer for the label of the record that is being counted.
    pub(super) label: Vec<u8>,
}

/// The totals of one game, while records are still being added.
#[derive(Default)]
pub(super) struct GameTotals {
    pub(super) whole: Counts,
    pub(super) histograms: Histograms,
    pub(super) new_tiles: NewTiles,
    /// The counts of each group, by its label.
    pub(super) groups: HashMap<Vec<u8>, Counts>,
}

/// The finished statistics of one game.
pub struct GameStats {
    pub game: GameKind,
    /// The groups, the largest first. With no keys, one group holds every record.
    pub groups: Vec<Group>,
    /// The spread of the records over endings, lengths and the game's metric. It is counted only with no keys.
    pub histograms: Vec<Histogram>,
    /// Whether the new tiles of 2048 favour some squares. It is looked into only with no keys, and for people.
    pub has_uneven_tiles: bool,
}

/// The records that have the same value for each key.
#[derive(Default)]
pub struct Group {
    /// The value for each key. It is empty where the records do not give one.
    pub values: Vec<String>,
    pub counts: Counts,
}

impl Totals {
    pub fn merge(&mut self, other: Totals) {
        for (own, other) in self.games.iter_mut().zip(other.games) {
            own.merge(other);
        }
    }

    /// Returns the statistics of each game that has a record.
    pub fn into_games(self) -> Vec<GameStats> {
        let mut games = Vec::new();
        for (&game, totals) in GameKind::ALL.iter().zip(self.games) {
            if totals.whole.records > 0 {
                games.push(totals.finish(game));
            }
        }
        games
    }
}

impl GameTotals {
    fn merge(&mut self, other: GameTotals) {
        self.whole.merge(&other.whole);
        self.histograms.merge(&other.histograms);
        self.new_tiles.merge(&other.new_tiles);
        for (label, counts) in other.groups {
            self.groups.entry(label).or_default().merge(&counts);
        }
    }

    fn finish(self, game: GameKind) -> GameStats {
        let mut groups = Vec::with_capacity(self.groups.len());
        for (label, counts) in self.groups {
            groups.push(Group { values: label::values(&label), counts });
        }
        if groups.is_empty() {
            groups.push(Group { values: Vec::new(), counts: self.whole });
        }
        groups.sort_by(|a, b| {
            let larger_first = b.counts.records.cmp(&a.counts.records);
            larger_first.then_with(|| a.values.cmp(&b.values))
        });
        GameStats {
            game,
            groups,
            histograms: self.histograms.labelled(game),
            has_uneven_tiles: self.new_tiles.are_squares_uneven(),
        }
    }
}
