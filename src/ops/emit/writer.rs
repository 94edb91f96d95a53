//! The batches of the [`Emit`] job, written in order to one output.

use super::job::{Emit, EmittedBatch};
use crate::ops::arrange::{Arrangement, Placements};
use crate::ops::duplicates::Deduplicator;
use crate::ops::edits::{EditLog, Edits};
use crate::ops::variations::{Citations, Merger, SplitCounts, Variations};
use crate::write::files::{OutputError, RecordOutput, Spool, Uncommitted};

/// Drops the duplicates among the records of an [`Emit`] job, puts the others in order, and writes them.
pub struct EmitWriter {
    output: RecordOutput,
    deduplicator: Option<Deduplicator>,
    /// The records wait here until the end, unless they are written in input order.
    spool: Option<Spool>,
    edits: Option<Edits>,
    edit_log: EditLog,
    reshaping: Reshaping,
}

/// The state of [`Variations`] during a run.
enum Reshaping {
    None,
    Merge(Merger),
    Split(SplitCounts),
}

impl Reshaping {
    fn of(job: &Emit) -> Reshaping {
        let strips_comments = job.edits.as_ref().is_some_and(Edits::strips_comments);
        let citations = if strips_comments { Citations::LeftOut } else { Citations::Added };
        match job.variations {
            None => Reshaping::None,
            Some(Variations::Merge) => Reshaping::Merge(Merger::new(citations)),
            Some(Variations::Split) => Reshaping::Split(SplitCounts::default()),
        }
    }
}

impl EmitWriter {
    /// The job must have been made for this output, and must have the identities of any deduplicator.
    pub fn new(
        job: &Emit,
        output: RecordOutput,
        deduplicator: Option<Deduplicator>,
    ) -> Result<EmitWriter, OutputError> {
        let spool = if job.arrangement.is_input_order() { None } else { Some(Spool::new()?) };
        Ok(EmitWriter {
            output,
            deduplicator,
            spool,
            edits: job.edits.clone(),
            edit_log: EditLog::default(),
            reshaping: Reshaping::of(job),
        })
    }

    /// Takes the next batch of the input.
    pub fn push(&mut self, batch: EmittedBatch) -> Result<(), OutputError> {
        self.edit_log.add(&batch.edit_log);
        match &mut self.reshaping {
            Reshaping::None => {}
            Reshaping::Merge(merger) => {
                return batch.to_merge.into_iter().try_for_each(|record| merger.add(record));
            }
            Reshaping::Split(counts) => counts.add(batch.split_counts),
        }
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
        files.add_loss_examples(&batch.loss_examples);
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

    /// Completes the output, and adds to `notes` what was edited, lost and dropped.
    ///
    /// If it fails, the notes that it has added by then are still true.
    pub fn finish(mut self, notes: &mut Vec<String>) -> Result<Uncommitted, OutputError> {
        if let Some(spool) = self.spool
            && let RecordOutput::Rewritten(files) = &mut self.output
        {
            spool.drain(|record, key| files.push(record, Arrangement::label(key)))?;
        }
        if let Some(edits) = &self.edits {
            edits.add_notes(&self.edit_log, notes);
        }
        match (self.reshaping, &mut self.output) {
            (Reshaping::None, _) => {}
            (Reshaping::Merge(merger), RecordOutput::Rewritten(files)) => merger.finish(files, notes)?,
            (Reshaping::Merge(_), RecordOutput::Copied(_)) => {
                return Err(OutputError::refused("records that are merged need a format to be written in"));
            }
            (Reshaping::Split(counts), _) => notes.push(counts.note()),
        }
        let mut uncommitted = self.output.finish(notes)?;
        if let Some(deduplicator) = self.deduplicator {
            uncommitted = uncommitted.and(deduplicator.finish(notes)?);
        }
        Ok(uncommitted)
    }
}
