//! A way to use a large book in little memory.
//!
//! A book of a million games of chess has some 80 million positions, and a player's own games ask about very few of
//! them. So those games are read first, and their positions are put in a sieve. The book then keeps only the positions
//! that the sieve lets through. Its answers for those games are the same as without a sieve.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::reading::{BookBatch, BookReading};
use crate::ops::identity::PositionKey;
use crate::ops::select::Selection;
use crate::read::Units;
use crate::run::{self, RunConfig};

/// A sieve has this many bits, which take 2 MiB.
const BITS: u64 = 1 << 24;

/// A set of positions, in which each sets the one bit that its key chooses.
///
/// Another position may have the same bit, and then gets through too. That costs the book some memory, and nothing else.
pub struct Sieve {
    bytes: Vec<u8>,
}

/// The place of a position's bit in a sieve.
struct Bit {
    byte: usize,
    mask: u8,
}

impl Bit {
    #[inline]
    fn of(position: PositionKey) -> Bit {
        let number = position.0 % BITS;
        Bit { byte: (number / 8) as usize, mask: 1 << (number % 8) }
    }
}

impl Default for Sieve {
    fn default() -> Sieve {
        Sieve { bytes: vec![0; (BITS / 8) as usize] }
    }
}

impl Sieve {
    /// Makes a sieve of every position in the selected games. It reports no problem, since they will be read again.
    pub fn of_games(units: Units, selection: &Selection, threads: NonZeroUsize) -> Sieve {
        // These games are no book, but the job that reads a book gives their positions under the same keys.
        let every_position = BookReading { sieve: None };
        let config = RunConfig { limit: selection.limit, skip: selection.skip, ..RunConfig::default() };
        let mut sieve = Sieve::default();
        run::run(units, threads, config, selection, &every_position, &mut |output, _| {
            sieve.add(&output.data);
            ControlFlow::Continue(())
        });
        sieve
    }

    /// Adds every position of some records.
    pub(super) fn add(&mut self, batch: &BookBatch) {
        for visit in &batch.visits {
            let bit = Bit::of(visit.position);
            self.bytes[bit.byte] |= bit.mask;
        }
    }

    #[inline]
    pub(super) fn may_hold(&self, position: PositionKey) -> bool {
        let bit = Bit::of(position);
        (self.bytes[bit.byte] & bit.mask) != 0
    }
}
