//! The visits that a book's records pay to positions, in eight bytes each, sorted so that those of a position lie together.

use std::convert::Infallible;
use std::num::NonZeroUsize;

use crate::ops::identity::{MoveCode, PositionKey};
use crate::run::Pool;

/// So many of a key's top bits choose its shard, and so need not be stored.
const SHARD_BITS: u32 = 8;

/// The rest of the key is stored, and leaves room for a [`MoveCode`].
const STORED_BITS: u32 = PositionKey::BITS - SHARD_BITS;

/// A bucket has about this many entries, which lie on two lines of the cache.
const BUCKET_ENTRIES: usize = 16;

/// A record reached a position, and played a move from it or ended there.
#[derive(Clone, Copy)]
pub struct Visit {
    pub position: PositionKey,
    pub played: MoveCode,
}

/// A visit as its shard keeps it: the stored bits of the position's key, and below them the code of the move.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u64);

impl Entry {
    #[inline]
    fn of(position: PositionKey, played: MoveCode) -> Entry {
        Entry(position.0 << (u64::BITS - STORED_BITS) | u64::from(played.0))
    }

    fn played(self) -> MoveCode {
        MoveCode(self.0 as u16)
    }

    /// Returns the entry's bucket, out of so many. It goes by the position alone, and rises with the entries.
    #[inline]
    fn bucket(self, buckets: usize) -> usize {
        (((self.0 >> u32::BITS) * buckets as u64) >> u32::BITS) as usize
    }
}

#[inline]
fn shard_of(position: PositionKey) -> usize {
    (position.0 >> STORED_BITS) as usize
}

/// The visits that have been gathered so far.
pub struct UnsortedVisits {
    shards: Vec<Vec<Entry>>,
}

impl Default for UnsortedVisits {
    fn default() -> UnsortedVisits {
        UnsortedVisits { shards: vec![Vec::new(); 1 << SHARD_BITS] }
    }
}

impl UnsortedVisits {
    pub fn add(&mut self, visits: &[Visit]) {
        for visit in visits {
            self.shards[shard_of(visit.position)].push(Entry::of(visit.position, visit.played));
        }
    }

    pub fn sort(self, threads: NonZeroUsize) -> VisitIndex {
        let mut shards = Vec::new();
        // Every thread does the same work, whatever its number.
        let new_worker = |_thread: usize| Shard::new;
        let keep = |shard| {
            shards.push(shard);
            Ok(())
        };
        // Keeping a shard cannot fail, so the run has no error to handle.
        let _: Result<(), Infallible> = Pool::new(threads).run(self.shards.into_iter(), new_worker, keep);
        VisitIndex { shards }
    }
}

struct Shard {
    sorted: Vec<Entry>,
    /// The index of each bucket's first entry, and then the number of entries. It spares a search most of its steps.
    bucket_starts: Vec<usize>,
}

impl Shard {
    fn new(mut entries: Vec<Entry>) -> Shard {
        entries.shrink_to_fit();
        entries.sort_unstable();
        let buckets = entries.len() / BUCKET_ENTRIES + 1;
        let mut bucket_starts = vec![0; buckets + 1];
        for entry in &entries {
            bucket_starts[entry.bucket(buckets) + 1] += 1;
        }
        for bucket in 0..buckets {
            bucket_starts[bucket + 1] += bucket_starts[bucket];
        }
        Shard { sorted: entries, bucket_starts }
    }
}

pub struct VisitIndex {
    shards: Vec<Shard>,
}

impl VisitIndex {
    pub fn visits_to(&self, position: PositionKey) -> Visits<'_> {
        let shard = &self.shards[shard_of(position)];
        let lowest = Entry::of(position, MoveCode(0));
        let highest = Entry::of(position, MoveCode::NONE);
        let bucket = lowest.bucket(shard.bucket_starts.len() - 1);
        let entries = &shard.sorted[shard.bucket_starts[bucket]..shard.bucket_starts[bucket + 1]];
        let start = entries.partition_point(|&entry| entry < lowest);
        let end = entries.partition_point(|&entry| entry <= highest);
        Visits(&entries[start..end])
    }
}

/// The visits to one position. No record pays more than one.
pub struct Visits<'a>(&'a [Entry]);

impl Visits<'_> {
    pub fn records(&self) -> u64 {
        self.0.len() as u64
    }

    pub fn records_that_play(&self, played: MoveCode) -> u64 {
        let start = self.0.partition_point(|entry| entry.played() < played);
        let end = self.0.partition_point(|entry| entry.played() <= played);
        (end - start) as u64
    }
}
