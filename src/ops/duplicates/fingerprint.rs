//! The little that is remembered of each record while duplicates are searched for.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_128;

use super::occasion::Occasion;
use crate::facts::PlayerName;
use crate::model::{Side, View};
use crate::ops::identity::Digest;

/// Near duplicates have at least so many moves in common. Shorter games are often played twice.
pub(super) const NEAR_PLIES: usize = 20;

/// All that a search takes from one record.
pub struct Findings {
    pub(super) fingerprint: Fingerprint,
    /// This is `None` unless the dropped records are to be listed.
    pub(super) names: Option<WrittenNames>,
    /// This is `None` unless near duplicates are searched for, and the game is long enough to have any.
    pub(super) likeness: Option<Likeness>,
    /// This is empty if there is no likeness.
    pub(super) trail: Trail,
}

/// All that is needed to tell an exact copy of a record, to rank it among its copies, and to find it again.
pub(super) struct Fingerprint {
    pub file: Arc<str>,
    pub number: u64,
    pub digest: Digest,
    pub plies: u32,
    pub annotations: u32,
}

/// The players and the date of a record, as they are written.
#[derive(Serialize, Deserialize)]
pub(super) struct WrittenNames {
    pub white: Option<String>,
    pub black: Option<String>,
    pub date: Option<String>,
}

impl WrittenNames {
    pub(super) fn of(view: View) -> WrittenNames {
        let player = |side| PlayerName::of(view, Some(side)).map(|name| String::from(name.into_text()));
        WrittenNames {
            white: player(Side::White),
            black: player(Side::Black),
            date: view.date().map(String::from),
        }
    }
}

/// The marks by which a near duplicate is told.
pub(super) struct Likeness {
    /// A part of the first of the record's [lines](Trail::lines). A record that is alone in its group has no copy.
    pub group: u64,
    /// The last of the record's lines, which stands for all of its moves.
    pub line: Digest,
    pub occasion: Occasion,
}

impl Likeness {
    pub(super) fn new(trail: &Trail, plies: u32, occasion: Occasion) -> Likeness {
        let mut lines = trail.lines(plies);
        let opening = lines.next().unwrap_or_default();
        Likeness { group: opening as u64, line: lines.last().unwrap_or(opening), occasion }
    }
}

/// A digest of a record's start, surnames and first [`NEAR_PLIES`] moves, and then the key of each later move.
///
/// It is plain bytes because it waits in a temporary file.
#[derive(Default)]
pub(super) struct Trail(pub Vec<u8>);

impl Trail {
    /// Returns a digest for each beginning of the game that a near duplicate could be, from the shortest to the whole.
    ///
    /// The keys of a game's moves are all of one length, which follows from the number of its `plies`.
    pub(super) fn lines(&self, plies: u32) -> impl Iterator<Item = Digest> {
        let (opening, later_moves) = self.0.split_first_chunk().unwrap_or((&[0; size_of::<Digest>()], &[]));
        let later_plies = (plies as usize).saturating_sub(NEAR_PLIES);
        let key_len = later_moves.len().checked_div(later_plies).unwrap_or(1);
        let mut keys = later_moves.chunks(key_len);
        let mut hashed = Vec::new();
        std::iter::successors(Some(Digest::from_le_bytes(*opening)), move |line| {
            hashed.clear();
            hashed.extend_from_slice(&line.to_le_bytes());
            hashed.extend_from_slice(keys.next()?);
            Some(xxh3_128(&hashed))
        })
    }
}
