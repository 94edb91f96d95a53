//! The numbers by which records are selected.

use std::ops::{Range, RangeInclusive};

use crate::text::{list, plural};

/// Some numbers that records have in their files, counted from 1.
#[derive(Clone)]
pub struct RecordNumbers {
    /// The numbers rise, and each stands once.
    sorted: Vec<u64>,
}

impl RecordNumbers {
    /// Returns these numbers as a set, unless there are none.
    pub fn of(numbers: impl IntoIterator<Item = u64>) -> Option<RecordNumbers> {
        let mut sorted = Vec::from_iter(numbers);
        sorted.sort_unstable();
        sorted.dedup();
        (!sorted.is_empty()).then_some(RecordNumbers { sorted })
    }

    pub fn has(&self, number: u64) -> bool {
        self.sorted.binary_search(&number).is_ok()
    }

    /// Counts those of the numbers that lie in a range.
    pub fn count_in(&self, range: Range<u64>) -> u64 {
        let count_below = |bound| self.sorted.partition_point(|&number| number < bound) as u64;
        count_below(range.end) - count_below(range.start)
    }

    pub fn last(&self) -> Option<u64> {
        self.sorted.last().copied()
    }

    /// Tells of the numbers that no file has, given the highest number that some file does have.
    pub fn note_on_missing(&self, highest_number: u64) -> Option<String> {
        let found = self.sorted.partition_point(|&number| number <= highest_number);
        let missing = &self.sorted[found..];
        if missing.is_empty() || highest_number == 0 {
            return None;
        }
        let longest = plural(highest_number, "record");
        Some(format!("--number: no file has a record {}; the longest has {longest}", list(missing, "or")))
    }
}

/// Says which records are skipped for their numbers alone. Those are neither counted nor checked.
#[derive(Clone, Copy)]
pub enum NumberFilter<'a> {
    Any,
    Only(&'a RecordNumbers),
    AllBut(&'a RecordNumbers),
}

impl NumberFilter<'_> {
    #[inline]
    pub fn skips(self, number: u64) -> bool {
        match self {
            NumberFilter::Any => false,
            NumberFilter::Only(numbers) => !numbers.has(number),
            NumberFilter::AllBut(numbers) => numbers.has(number),
        }
    }

    /// Says whether every number of a range is skipped, so that those records need not be parsed.
    pub fn skips_all(self, range: RangeInclusive<u64>) -> bool {
        match self {
            NumberFilter::Only(numbers) => numbers.count_in(*range.start()..range.end() + 1) == 0,
            // Too few records are left out to be worth a shortcut.
            NumberFilter::Any | NumberFilter::AllBut(_) => false,
        }
    }

    /// Returns the number after which every record of a file is skipped, if there is one.
    pub fn last(self) -> Option<u64> {
        match self {
            NumberFilter::Only(numbers) => numbers.last(),
            NumberFilter::Any | NumberFilter::AllBut(_) => None,
        }
    }
}
