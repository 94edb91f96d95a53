//! Dropping duplicate records.

use std::fmt;

use super::record::Record;
use crate::games::with_game;
use crate::ops::duplicates::SeenRecords;
use crate::ops::identity::{Identity, Orientation, PlayerMatch};
use crate::read::Status;

/// Tells the first of each set of duplicates from the others, as `kifu dedupe` does. It keeps under 40 bytes a record.
///
/// ```
/// let mut seen = kifu::Deduplicator::new();
/// let records = kifu::read_slice(b"f5d6c3\nf5f6\nf5d6c3\n").flatten();
/// let kept: Vec<u64> = records.filter(|record| seen.insert(record)).map(|record| record.number()).collect();
/// assert_eq!(kept, [1, 2]);
/// ```
#[must_use]
pub struct Deduplicator(SeenRecords);

impl Default for Deduplicator {
    fn default() -> Deduplicator {
        Deduplicator::comparing(PlayerMatch::Compared, Orientation::Compared)
    }
}

impl Deduplicator {
    /// Takes records for the same if they have the same start, moves and players.
    pub fn new() -> Deduplicator {
        Deduplicator::default()
    }

    /// Takes records for the same if they have the same start and moves, whoever played them.
    pub fn by_moves() -> Deduplicator {
        Deduplicator::comparing(PlayerMatch::Ignored, Orientation::Compared)
    }

    /// As [`Deduplicator::by_moves`], and games of Othello that differ only by a symmetry are the same too.
    pub fn by_moves_under_symmetry() -> Deduplicator {
        Deduplicator::comparing(PlayerMatch::Ignored, Orientation::Ignored)
    }

    fn comparing(players: PlayerMatch, orientation: Orientation) -> Deduplicator {
        Deduplicator(SeenRecords::new(Identity { tags: Vec::new(), players, orientation }))
    }

    /// Remembers a record, and says whether it is the first of its kind.
    ///
    /// The moves of a record that is not valid are not all known, so it is never taken for a duplicate.
    pub fn insert(&mut self, record: &Record) -> bool {
        if record.status() != Status::Valid {
            return true;
        }
        with_game!(record.game(), G => self.0.insert(&record.owned.as_game::<G>()))
    }
}

impl fmt::Debug for Deduplicator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Deduplicator").finish_non_exhaustive()
    }
}
