//! The units of the input, grouped into batches for the workers.

use std::sync::Arc;

use super::window::SelectionWindow;
use crate::read::{Unit, Units};

pub struct Batch {
    pub units: Vec<Unit>,
    /// An upper bound on the number of its records.
    pub most_records: u64,
    /// An upper bound on the number of records selected so far, this batch included.
    pub most_selected: u64,
}

/// An iterator over batches of about `batch_bytes` each.
pub struct Batches {
    pub units: Units,
    pub batch_bytes: usize,
    pub window: Arc<SelectionWindow>,
}

impl Iterator for Batches {
    type Item = Batch;

    fn next(&mut self) -> Option<Batch> {
        // A chunk may fall a little short of its size, and should still make a batch alone.
        let enough = self.batch_bytes * 3 / 4;
        let mut units = Vec::new();
        let mut weight = 0;
        let mut most_records = 0;
        while weight < enough
            && let Some(unit) = self.units.next()
        {
            weight += unit.weight();
            most_records += unit.most_records();
            units.push(unit);
        }
        if units.is_empty() {
            return None;
        }
        let most_selected = self.window.add_batch(most_records);
        Some(Batch { units, most_records, most_selected })
    }
}
