//! The search for near duplicates, in a time that is linear in the moves of the records.
//!
//! Each record waits in an index, under a digest of all its moves and a key of its date and round. A record that is
//! kept looks up each of its own beginnings there, and takes out the records that it can stand for.

use std::collections::BTreeSet;
use std::ops::Bound;

use foldhash::HashSet;

use super::cannot_shelve;
use super::fingerprint::{Likeness, Trail};
use super::occasion::{Occasion, OccasionKey, UNKNOWN};
use crate::ops::identity::Digest;
use crate::read::Shelf;
use crate::write::files::OutputError;

/// Each lookup of a line may take this many steps in the index.
const STEPS_PER_LOOKUP: u64 = 32;

/// The lookups together may take this many steps more. Only dates and rounds that are known in very many different
/// parts use them up, and comparing those would take a time that is quadratic.
pub(super) const SPARE_STEPS: u64 = 100_000_000;

/// One place of a record in the index.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// A [short form](shortened) of the record's line.
    line: u32,
    key: OccasionKey,
    record: u32,
}

/// Returns as much of a line's digest as the index holds. The whole is compared before a record is taken out.
fn shortened(line: Digest) -> u32 {
    line as u32
}

pub(super) struct NearSearch {
    /// The likeness of each record that may have a near duplicate, and whose turn has not come yet.
    likenesses: Vec<Option<Likeness>>,
    trails: Shelf,
    index: BTreeSet<Entry>,
    /// The lines in the index. Few beginnings are any record's line, and this set says so faster than the index.
    lines: HashSet<u32>,
    steps_left: u64,
}

impl NearSearch {
    /// Takes a likeness and a [`Trail`] for each record, or none at all if near duplicates are not searched for.
    pub(super) fn new(mut likenesses: Vec<Option<Likeness>>, trails: Shelf, spare_steps: u64) -> NearSearch {
        forget_lone_records(&mut likenesses);
        let mut entries = Vec::new();
        for (record, likeness) in (0..).zip(&likenesses) {
            let Some(likeness) = likeness else { continue };
            let line = shortened(likeness.line);
            entries.extend(likeness.occasion.keys().map(|key| Entry { line, key, record }));
        }
        let index = BTreeSet::from_iter(entries);
        let lines = index.iter().map(|entry| entry.line).collect();
        NearSearch { likenesses, trails, index, lines, steps_left: spare_steps }
    }

    /// Notes that a record is dropped, so that no later one is found to stand for it.
    pub(super) fn drop_record(&mut self, record: usize) {
        self.take_likeness(record);
    }

    /// Notes that a record is kept. Returns those that are still undecided, and that it is the first to stand for.
    pub(super) fn keep_record(&mut self, record: usize, plies: u32) -> Result<Vec<usize>, OutputError> {
        let mut copies = Vec::new();
        let Some(likeness) = self.take_likeness(record) else { return Ok(copies) };
        let trail = Trail(self.trails.get(record).map_err(cannot_shelve)?);
        for line in trail.lines(plies) {
            if self.lines.contains(&shortened(line)) {
                for key in likeness.occasion.keys() {
                    self.take_copies(line, &likeness.occasion, key, &mut copies)?;
                }
            }
        }
        Ok(copies)
    }

    /// Removes a record's likeness. Its entries stay in the index until a lookup comes upon them.
    fn take_likeness(&mut self, record: usize) -> Option<Likeness> {
        self.likenesses.get_mut(record)?.take()
    }

    /// Moves to `copies` each record with this line that may be of this occasion, as found by one of its keys.
    fn take_copies(
        &mut self,
        line: Digest,
        occasion: &Occasion,
        key: OccasionKey,
        copies: &mut Vec<usize>,
    ) -> Result<(), OutputError> {
        self.steps_left += STEPS_PER_LOOKUP;
        let mut from =
            Bound::Included(Entry { line: shortened(line), key: OccasionKey::default(), record: 0 });
        while let Some(&entry) = self.index.range((from, Bound::Unbounded)).next()
            && entry.line == shortened(line)
        {
            if let Some(place) = first_conflict(entry.key, key) {
                from = past_conflict(entry, place, key[place]);
                self.count_step()?;
                continue;
            }
            from = Bound::Excluded(entry);
            let record = entry.record as usize;
            match &self.likenesses[record] {
                Some(waiting) if waiting.line != line || !waiting.occasion.may_be(occasion) => {
                    self.count_step()?;
                    continue;
                }
                Some(_) => copies.push(record),
                None => {}
            }
            self.take_likeness(record);
            self.index.remove(&entry);
        }
        Ok(())
    }

    /// Counts a step that took nothing out of the index.
    fn count_step(&mut self) -> Result<(), OutputError> {
        const REFUSAL: &str = "--near gives up: too many games have the same moves, with dates and rounds that \
            are known only in part; --also Date or --also Round keeps them apart";
        self.steps_left = self.steps_left.checked_sub(1).ok_or_else(|| OutputError::refused(REFUSAL))?;
        Ok(())
    }
}

/// Removes the likeness of each record that shares its group with no other, as most do.
fn forget_lone_records(likenesses: &mut [Option<Likeness>]) {
    let mut groups = Vec::from_iter(likenesses.iter().flatten().map(|likeness| likeness.group));
    groups.sort_unstable();
    let shared: HashSet<u64> =
        groups.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
    for likeness in likenesses {
        likeness.take_if(|likeness| !shared.contains(&likeness.group));
    }
}

/// Returns the first place in which two keys are both known, and differ.
fn first_conflict(first: OccasionKey, second: OccasionKey) -> Option<usize> {
    let differ = |(&first, &second): (&u16, &u16)| first != second && first != UNKNOWN && second != UNKNOWN;
    first.iter().zip(&second).position(differ)
}

/// Returns where a lookup goes on after an entry whose key does not have the `wanted` code in this place.
fn past_conflict(mut entry: Entry, place: usize, wanted: u16) -> Bound<Entry> {
    if entry.key[place] < wanted {
        entry.key[place..].fill(UNKNOWN);
        entry.key[place] = wanted;
        Bound::Included(Entry { record: 0, ..entry })
    } else {
        // No more keys that begin as this one does can fit.
        entry.key[place..].fill(u16::MAX);
        Bound::Excluded(Entry { record: u32::MAX, ..entry })
    }
}
