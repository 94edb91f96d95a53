//! The bounds of small searches, in a table that one thread has for itself. An entry holds its whole position.

use super::bounds::Bounds;
use crate::search::othello::discs::Discs;
use crate::search::othello::kernel::Kernel;

#[derive(Clone, Copy)]
struct Entry {
    discs: Discs,
    bounds: Bounds,
}

impl Entry {
    const EMPTY: Entry = Entry { discs: Discs::NONE, bounds: Bounds::UNKNOWN };
}

/// A hash table in which a new entry always replaces the one in its place.
pub struct OwnTable(Box<[Entry]>);

impl OwnTable {
    /// Makes an empty table. The number of its entries must be a power of two.
    pub fn new(entries: usize) -> OwnTable {
        OwnTable(vec![Entry::EMPTY; entries].into())
    }

    pub fn clear(&mut self) {
        self.0.fill(Entry::EMPTY);
    }

    #[inline(always)]
    fn place(&self, discs: Discs) -> usize {
        discs.hash() & (self.0.len() - 1)
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, discs: Discs) {
        kernel.prefetch(&self.0[self.place(discs)]);
    }

    #[inline(always)]
    pub fn get(&self, discs: Discs) -> Bounds {
        let entry = &self.0[self.place(discs)];
        if entry.discs == discs { entry.bounds } else { Bounds::UNKNOWN }
    }

    #[inline(always)]
    pub fn put(&mut self, discs: Discs, bounds: Bounds) {
        self.0[self.place(discs)] = Entry { discs, bounds };
    }
}
