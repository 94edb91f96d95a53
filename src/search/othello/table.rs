//! The bounds that are known for positions that were searched. An entry holds its whole position, so it is never wrong.

use super::discs::{Discs, WIPE_OUT};

/// The square that stands for no move.
pub const NO_SQUARE: u8 = 64;

const ENTRIES_PER_BUCKET: usize = 3;
/// An entry's priority is its age times this, plus its empty squares.
const PRIORITY_PER_AGE: u16 = 64;
/// The number of ages that fit in a priority.
const AGES: u16 = 1024;

/// Bounds on our final margin.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: i8,
    pub upper: i8,
    /// The move that gave `lower`, or [`NO_SQUARE`].
    pub best: u8,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { lower: -WIPE_OUT as i8, upper: WIPE_OUT as i8, best: NO_SQUARE };
}

/// Three entries. Each field is an array of its own, so that they need no padding and fill one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Bucket {
    positions: [Discs; ENTRIES_PER_BUCKET],
    bounds: [Bounds; ENTRIES_PER_BUCKET],
    /// The entry with the least priority is the first to be replaced.
    priorities: [u16; ENTRIES_PER_BUCKET],
}

impl Bucket {
    const EMPTY: Bucket = Bucket {
        positions: [Discs { ours: 0, theirs: 0 }; ENTRIES_PER_BUCKET],
        bounds: [Bounds::UNKNOWN; ENTRIES_PER_BUCKET],
        priorities: [0; ENTRIES_PER_BUCKET],
    };

    #[inline(always)]
    fn entry_of(&self, discs: Discs) -> Option<usize> {
        self.positions.iter().position(|&found| found == discs)
    }

    #[inline(always)]
    fn entry_to_replace(&self) -> usize {
        let lesser = usize::from(self.priorities[1] < self.priorities[0]);
        if self.priorities[2] < self.priorities[lesser] { 2 } else { lesser }
    }
}

/// A hash table of a fixed size, in which newer and larger searches push out the others.
pub struct BoundsTable {
    buckets: Vec<Bucket>,
    /// The age rises with each solve, so that old entries give way to new ones.
    age: u16,
}

impl BoundsTable {
    /// Makes an empty table. `bytes` must be a power of two.
    pub fn new(bytes: usize) -> BoundsTable {
        BoundsTable { buckets: vec![Bucket::EMPTY; bytes / size_of::<Bucket>()], age: 0 }
    }

    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
        // When the ages begin again, the old entries would otherwise seem the newest.
        if self.age == 0 {
            for bucket in &mut self.buckets {
                bucket.priorities = [0; ENTRIES_PER_BUCKET];
            }
        }
    }

    /// Hashes a position by one wide multiplication, whose middle bits depend on all the discs.
    #[inline(always)]
    fn index(&self, discs: Discs) -> usize {
        let ours = u128::from(discs.ours ^ 0x9E37_79B9_7F4A_7C15);
        let theirs = u128::from(discs.theirs ^ 0xD1B5_4A32_D192_ED03);
        let product = ours * theirs;
        let hash = (product >> 64) ^ (product >> 24);
        hash as usize & (self.buckets.len() - 1)
    }

    #[inline(always)]
    pub fn bucket(&self, discs: Discs) -> &Bucket {
        &self.buckets[self.index(discs)]
    }

    #[inline(always)]
    pub fn get(&self, discs: Discs) -> Bounds {
        let bucket = self.bucket(discs);
        match bucket.entry_of(discs) {
            Some(entry) => bucket.bounds[entry],
            None => Bounds::UNKNOWN,
        }
    }

    #[inline(always)]
    pub fn put(&mut self, discs: Discs, bounds: Bounds) {
        let priority = self.age * PRIORITY_PER_AGE + discs.empties() as u16;
        let index = self.index(discs);
        let bucket = &mut self.buckets[index];
        let entry = bucket.entry_of(discs).unwrap_or_else(|| bucket.entry_to_replace());
        bucket.positions[entry] = discs;
        bucket.bounds[entry] = bounds;
        bucket.priorities[entry] = priority;
    }
}
