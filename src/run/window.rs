//! The stretch of the selected records that a run's `skip` and `limit` let through.
//!
//! A batch usually gives one output, which is taken or dropped whole. Where the window may begin or end within a
//! batch, its worker is given a quota, and makes an output for each selected record.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use super::config::RunConfig;

/// The window's edges, and how near to them the run has come. The reader, the workers and the calling thread share it.
pub struct SelectionWindow {
    /// The number of selected records before the window.
    start: u64,
    /// The number of selected records up to the end of the window.
    end: u64,
    is_skipping: AtomicBool,
    /// An upper bound on the number of selected records in all the batches read so far.
    most_selected: AtomicU64,
}

impl SelectionWindow {
    pub fn of(config: &RunConfig) -> SelectionWindow {
        SelectionWindow {
            start: config.skip,
            end: config.limit.unwrap_or(u64::MAX).saturating_add(config.skip),
            is_skipping: AtomicBool::new(config.skip > 0),
            most_selected: AtomicU64::new(0),
        }
    }

    /// Counts a batch that has been read as if all its records will be selected.
    /// Returns an upper bound on the number of records selected up to its end.
    pub fn add_batch(&self, most_records: u64) -> u64 {
        self.most_selected.fetch_add(most_records, Ordering::Relaxed) + most_records
    }

    /// Lowers the upper bound, once it is known how many of a batch's records were selected.
    pub fn settle_batch(&self, most_records: u64, selected: u64) {
        self.most_selected.fetch_sub(most_records - selected, Ordering::Relaxed);
    }

    /// Returns the quota for a batch, if an edge of the window may lie within it.
    /// `most_selected` is the bound that [`SelectionWindow::add_batch`] returned for it.
    pub fn quota(&self, most_selected: u64) -> Option<u64> {
        let may_hold_edge = most_selected >= self.end || self.is_skipping();
        may_hold_edge.then_some(self.end)
    }

    /// Says whether the next output still lies before the window.
    pub fn is_skipping(&self) -> bool {
        self.is_skipping.load(Ordering::Relaxed)
    }

    /// Notes that this many selected records have been skipped in all.
    pub fn skip_to(&self, selected: u64) {
        self.is_skipping.store(selected < self.start, Ordering::Relaxed);
    }

    /// Says whether this many selected records reach the end of the window.
    pub fn is_filled_by(&self, selected: u64) -> bool {
        selected >= self.end
    }
}
