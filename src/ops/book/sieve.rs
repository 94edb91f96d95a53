//! The positions that a book will be asked about, so that it need not keep the others.

use super::reading::BookBatch;
use crate::ops::identity::PositionKey;

/// A sieve has this many bits, which take 2 MiB.
const BITS: u64 = 1 << 24;

/// A set of positions that may hold some more than were added, but never fewer.
///
/// Each position sets one bit. With a few games hardly any other gets through, and with millions nearly all do.
pub struct Sieve {
    bytes: Vec<u8>,
}

impl Default for Sieve {
    fn default() -> Sieve {
        Sieve { bytes: vec![0; (BITS / 8) as usize] }
    }
}

impl Sieve {
    /// Adds every position of some records.
    pub fn add(&mut self, batch: &BookBatch) {
        for visit in &batch.visits {
            let bit = visit.position.0 % BITS;
            self.bytes[(bit / 8) as usize] |= 1 << (bit % 8);
        }
    }

    #[inline]
    pub(super) fn may_hold(&self, position: PositionKey) -> bool {
        let bit = position.0 % BITS;
        self.bytes[(bit / 8) as usize] & 1 << (bit % 8) != 0
    }
}
