//! Counting a collection.

use std::fmt;

use super::record::Record;
use crate::games::{GameKind, with_game};
use crate::model::Winner;
use crate::ops::stats::{Counts, GroupKey, Stats, Totals};
use crate::read::Status;

/// A way to group the records that a [`Counter`] counts. Each means what its name does in `kifu stats --by`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GroupBy {
    /// The year in which a record was played.
    Year,
    /// The event.
    Event,
    /// The player. A record of two players is counted for each.
    Player,
    /// The ECO code of the opening.
    Eco,
    /// The name of the opening.
    OpeningName,
    /// The value of the tag of this name.
    Tag(String),
    /// The name of the opening, without that of its variation.
    OpeningFamily,
    /// The highest tile of a game of 2048.
    Tile,
}

/// Counts records as `kifu stats` does. Its memory grows with the groups, and not with the records.
///
/// ```
/// use kifu::{Counter, GroupBy, Winner};
///
/// let mut counter = Counter::by(GroupBy::Eco);
/// for record in kifu::read_slice(b"e4 c5 1-0\nd4 f5 0-1\ne4 c5 1/2-1/2\n") {
///     counter.add(&record?);
/// }
/// let sicilian = &counter.finish()[0];
/// assert_eq!((sicilian.group(), sicilian.records(), sicilian.won_by(Winner::White)), (Some("B20"), 2, 1));
/// # Ok::<(), kifu::Error>(())
/// ```
#[must_use]
pub struct Counter {
    stats: Stats,
    totals: Totals,
}

impl Default for Counter {
    fn default() -> Counter {
        Counter::with_keys(Vec::new())
    }
}

impl Counter {
    /// Returns a counter that gives one count for each game.
    pub fn new() -> Counter {
        Counter::default()
    }

    /// Returns a counter that gives a count for each group of each game.
    pub fn by(grouping: GroupBy) -> Counter {
        let key = match grouping {
            GroupBy::Year => GroupKey::Year,
            GroupBy::Event => GroupKey::Event,
            GroupBy::Player => GroupKey::Player,
            GroupBy::Eco => GroupKey::Eco,
            GroupBy::OpeningName => GroupKey::OpeningName,
            GroupBy::OpeningFamily => GroupKey::OpeningFamily,
            GroupBy::Tile => GroupKey::Tile,
            GroupBy::Tag(name) => GroupKey::Tag(name),
        };
        Counter::with_keys(vec![key])
    }

    fn with_keys(keys: Vec<GroupKey>) -> Counter {
        // Only a key for the first moves would need a depth.
        Counter { stats: Stats::by(keys, 0), totals: Totals::default() }
    }

    /// Counts a record. Returns false, and counts nothing, if the record is not valid.
    pub fn add(&mut self, record: &Record) -> bool {
        if record.status() != Status::Valid {
            return false;
        }
        with_game!(record.game(), G => self.stats.count(&record.owned.as_game::<G>(), &mut self.totals));
        true
    }

    /// Returns the counts, game by game, with the largest group of each game first.
    pub fn finish(self) -> Vec<Count> {
        let mut counts = Vec::new();
        for of_game in self.totals.into_games(&self.stats) {
            for group in of_game.groups {
                let name = group.values.into_iter().find(|value| !value.is_empty());
                counts.push(Count { game: of_game.game, group: name, counts: group.counts });
            }
        }
        counts
    }
}

impl fmt::Debug for Counter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Counter").finish_non_exhaustive()
    }
}

/// The counts of one game, or of one group of its records. [`Counter`] has an example.
#[derive(Clone, Debug)]
pub struct Count {
    game: GameKind,
    group: Option<String>,
    counts: Counts,
}

impl Count {
    /// Returns the game of these records.
    pub fn game(&self) -> GameKind {
        self.game
    }

    /// Returns the value that these records share. It is `None` for those that have none, or with no grouping.
    pub fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }

    /// Returns the number of records.
    pub fn records(&self) -> u64 {
        self.counts.records
    }

    /// Returns the number of moves in their main lines, counting each side's.
    pub fn plies(&self) -> u64 {
        self.counts.moves
    }

    /// Returns the number of records that were played until the rules ended them.
    pub fn finished(&self) -> u64 {
        self.counts.finished
    }

    /// Returns the number of records whose [`Record::winner`] is this.
    pub fn won_by(&self, winner: Winner) -> u64 {
        self.counts.won_by(winner)
    }

    /// Returns the number of records that the player won, with [`GroupBy::Player`]. With any other grouping it is 0.
    pub fn wins(&self) -> u64 {
        self.counts.standing().wins
    }

    /// Returns the number of records that the player lost, in the same way.
    pub fn losses(&self) -> u64 {
        self.counts.standing().losses
    }
}
