//! Losses, added up over a file.

use crate::formats::{Companion, Format, Loss, LossExamples, Losses};
use crate::text::plural;

/// The number of records that suffered each kind of loss.
#[derive(Clone, Debug, Default)]
pub struct LossCounts {
    counts: [u64; Loss::ALL.len()],
    pub examples: LossExamples,
    /// Anything else that the user should know about the output.
    pub notes: Vec<String>,
}

impl LossCounts {
    /// Counts the losses of one record.
    #[inline]
    pub fn count(&mut self, losses: Losses) {
        if losses.is_empty() {
            return;
        }
        for loss in losses.iter() {
            self.counts[loss as usize] += 1;
        }
    }

    /// Counts what is lost when the files that belong beside `records` records are not written.
    pub fn count_unwritten(&mut self, companions: &[Companion], records: u64) {
        for companion in companions {
            if let Some(loss) = companion.holds {
                self.counts[loss as usize] = records;
            }
        }
    }

    /// Returns every note for the user, those on the losses last.
    pub fn describe(&self, format: &Format) -> Vec<String> {
        let mut notes = self.notes.clone();
        for (loss, records) in self.iter() {
            let what = loss.phrase(&self.examples);
            notes.push(format!("{} has no room for {what} of {}", format.name, plural(records, "record")));
        }
        notes
    }

    /// Returns each kind of loss that some record suffered, with the number of those records.
    pub fn iter(&self) -> impl Iterator<Item = (Loss, u64)> {
        Loss::ALL.into_iter().zip(self.counts).filter(|&(_, count)| count > 0)
    }
}
