//! One file of encoded records, with whatever belongs beside it.

use std::io::Write;
use std::path::Path;

use super::companions::{ExistingCompanion, companion_notes, companion_path, companions_in};
use super::destination::Destination;
use super::error::{OutputError, Result};
use super::guard::PathGuard;
use super::paths::folder_of;
use super::uncommitted::Uncommitted;
use crate::formats::{Companion, Encoder, Format, Loss, Losses};
use crate::text::list;
use crate::write::{LossCounts, Target};

/// The choice of what to do when the format cannot hold something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lossy {
    Count,
    Refuse,
}

pub struct RecordFile {
    out: Destination,
    format: &'static Format,
    encoder: Box<dyn Encoder>,
    lossy: Lossy,
    record_count: u64,
}

/// A complete file of records, whose companions are still to be written.
pub(super) struct FinishedFile {
    pub uncommitted: Uncommitted,
    pub companions: Vec<Companion>,
}

impl RecordFile {
    pub fn new(out: Destination, target: &Target, lossy: Lossy) -> Result<RecordFile> {
        let format = target.format;
        if format.is_binary() {
            out.refuse_terminal(format.name)?;
        }
        let mut file = RecordFile { out, format, encoder: target.encoder(), lossy, record_count: 0 };
        if let Some(path) = file.out.path() {
            let companions = companions_in(folder_of(path), format);
            file.adopt(&companions);
        }
        Ok(file)
    }

    /// Shows the encoder the companions that are beside the output.
    pub(super) fn adopt(&mut self, companions: &[ExistingCompanion]) {
        for companion in companions {
            self.encoder.adopt(&companion.extension, &companion.bytes);
        }
    }

    /// Shows the encoder the companions of the file before this one in its folder.
    pub(super) fn take_over(&mut self, companions: &[Companion]) {
        for companion in companions {
            self.encoder.take_over(companion);
        }
    }

    /// Adds a record that suffered `losses` when it was encoded. `place` names the record in a refusal.
    #[inline]
    pub fn push(
        &mut self,
        record: &[u8],
        losses: Losses,
        counts: &mut LossCounts,
        place: impl Fn() -> String,
    ) -> Result<()> {
        if self.refuses(losses) {
            return Err(self.refusal(losses, counts, &place()));
        }
        let further_losses = self.encoder.push(record, &mut self.out)?;
        if !further_losses.is_empty() {
            self.encoder.add_loss_examples(&mut counts.examples);
        }
        if self.refuses(further_losses) {
            return Err(self.refusal(further_losses, counts, &place()));
        }
        counts.count(losses.with(further_losses));
        self.record_count += 1;
        Ok(())
    }

    #[inline]
    fn refuses(&self, losses: Losses) -> bool {
        self.lossy == Lossy::Refuse && !losses.is_empty()
    }

    #[cold]
    fn refusal(&self, losses: Losses, counts: &LossCounts, place: &str) -> OutputError {
        // It is not yet known which value most records have, so this record need not be one that would lose it.
        if let Some(thing) = losses.iter().find_map(Loss::one_per_file) {
            return OutputError::Refused(format!(
                "--lossless: {} has no room for more than one {thing} in a file, and the {thing} changes at {place}",
                self.format.name
            ));
        }
        let phrases: Vec<String> = losses.iter().map(|loss| loss.phrase(&counts.examples)).collect();
        let lost = list(&phrases, "or");
        OutputError::Refused(format!("--lossless: {} has no room for {lost} of {place}", self.format.name))
    }

    /// Completes the file, and leaves its companions to the caller.
    pub(super) fn finish_alone(mut self, notes: &mut Vec<String>) -> Result<FinishedFile> {
        notes.extend(self.encoder.notes());
        let companions = self.encoder.finish(&mut self.out)?;
        Ok(FinishedFile { uncommitted: self.out.finish()?, companions })
    }

    /// Completes the file and writes its companions. Beside a stream there is no place for them, so they are lost.
    pub fn finish(self, guard: &PathGuard, counts: &mut LossCounts) -> Result<Uncommitted> {
        let RecordFile { format, lossy, record_count, .. } = self;
        let output_path = self.out.path().map(Path::to_owned);
        let FinishedFile { mut uncommitted, companions } = self.finish_alone(&mut counts.notes)?;
        let Some(output_path) = output_path else {
            let loses_names = companions.iter().any(|companion| companion.holds.is_some());
            if loses_names && lossy == Lossy::Refuse {
                let reason =
                    format!("{} keeps names in files beside it, so --lossless needs -o FILE", format.name);
                return Err(OutputError::Refused(reason));
            }
            counts.count_unwritten(&companions, record_count);
            return Ok(uncommitted);
        };
        for companion in &companions {
            let path = companion_path(&output_path, format, companion)?;
            let mut out = Destination::open(Some(&path), guard)?;
            counts.notes.extend(companion_notes(&path, companion, 1));
            out.write_all(&companion.bytes)?;
            uncommitted = uncommitted.and(out.finish()?);
        }
        Ok(uncommitted)
    }
}
