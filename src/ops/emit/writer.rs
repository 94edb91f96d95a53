//! The batches of the [`Emit`] job, written in order to one output.

use super::job::{Emit, EmittedBatch};
use crate::ops::arrange::{Arrangement, Placements};
use crate::ops::duplicates::Deduplicator;
use crate::ops::edits::{Corrections, Fix};
use crate::write::files::{OutputError, RecordOutput, Spool, Uncommitted};

/// Drops the duplicates among the records of an [`Emit`] job, puts the others in order, and writes them.
pub struct EmitWriter {
    output: RecordOutput,
    deduplicator: Option<Deduplicator>,
    /// The records wait here until the end, unless they are written in input order.
    spool: Option<Spool>,
    fixes: Vec<Fix>,
    corrections: Corrections,
}

impl EmitWriter {
    /// The job must have been made for this output, and must have the identities of any deduplicator.
    pub fn new(
        job: &Emit,
        output: RecordOutput,
        deduplicator: Option<Deduplicator>,
    ) -> Result<EmitWriter, OutputError> {
        let spool = if job.arrangement.is_input_order() { None } else { Some(Spool::new()?) };
        let fixes = job.edits.as_ref().map(|edits| edits.fixes.clone()).unwrap_or_default();
        Ok(EmitWriter { output, deduplicator, spool, fixes, corrections: Corrections::default() })
    }

    /// Takes the next batch of the input.
    pub fn push(&mut self, batch: &EmittedBatch) -> Result<(), OutputError> {
        self.corrections.add(&batch.edit_log.corrections);
        let is_kept = match &mut self.deduplicator {
            Some(deduplicator) => deduplicator.choose(&batch.encoded, &batch.digests),
            None => vec![true; batch.encoded.segment_count()],
        };
        let files = match &mut self.output {
            RecordOutput::Rewritten(files) => files,
            RecordOutput::Copied(copies) => {
                let mut is_kept = is_kept.into_iter();
                return copies.push_chosen(&batch.encoded, || is_kept.next() == Some(true));
            }
        };
        files.add_lost_tags(&batch.lost_tags);
        for (index, record) in batch.encoded.records().enumerate() {
            if !is_kept[index] {
                continue;
            }
            if let Some(spool) = &mut self.spool {
                let Placements(keys) = &batch.placements[index];
                spool.push(&record, keys)?;
            } else {
                // Records in input order are in no group, so they have no label.
                files.push(&record, "")?;
            }
        }
        Ok(())
    }

    /// Completes the output, and adds to `notes` what was corrected, lost and dropped.
    ///
    /// If it fails, the notes that it has added by then are still true.
    pub fn finish(mut self, notes: &mut Vec<String>) -> Result<Uncommitted, OutputError> {
        if let Some(spool) = self.spool
            && let RecordOutput::Rewritten(files) = &mut self.output
        {
            spool.drain(|record, key| files.push(record, Arrangement::label(key)))?;
        }
        for fix in self.fixes {
            self.corrections.add_notes(fix, notes);
        }
        let mut uncommitted = self.output.finish(notes)?;
        if let Some(deduplicator) = self.deduplicator {
            uncommitted = uncommitted.and(deduplicator.finish(notes)?);
        }
        Ok(uncommitted)
    }
}
