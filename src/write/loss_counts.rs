//! Losses, added up over a file.

use crate::formats::{Companion, Format, Loss, Losses, LostTags};
use crate::text::plural;

/// How many records suffered each kind of loss.
#[derive(Clone, Debug, Default)]
pub struct LossCounts {
    counts: [u64; Loss::ALL.len()],
    pub tags: LostTags,
    /// What else the user should know about what was written.
    pub notes: Vec<String>,
}

impl LossCounts {
    #[inline]
    pub fn count(&mut self, losses: Losses) {
        if !losses.is_empty() {
            losses.iter().for_each(|loss| self.counts[loss as usize] += 1);
        }
    }

    /// Counts what is lost when the files that belong beside `records` records are not written.
    pub fn count_unwritten(&mut self, companions: &[Companion], records: u64) {
        companions.iter().filter_map(|file| file.holds).for_each(|loss| self.counts[loss as usize] = records);
    }

    /// Returns every note for the user, those on the losses last.
    pub fn describe(&self, format: &Format) -> Vec<String> {
        let mut notes = self.notes.clone();
        for (loss, records) in self.iter() {
            let what = loss.phrase(&self.tags.0);
            notes.push(format!("{} has no room for {what} of {}", format.name, plural(records, "record")));
        }
        notes
    }

    pub fn iter(&self) -> impl Iterator<Item = (Loss, u64)> {
        Loss::ALL.into_iter().zip(self.counts).filter(|&(_, count)| count > 0)
    }
}
