//! The job that copies each record, or edits and encodes it.

use std::sync::Arc;

use crate::formats::{FrameKind, LossExample, Losses};
use crate::games::{Game, with_game};
use crate::model::Detail;
use crate::ops::arrange::{Arrangement, Placements};
use crate::ops::duplicates::{Identities, RecordDigests};
use crate::ops::edits::{EditLog, Edits};
use crate::ops::variations::{Lines, SplitCounts, Variations};
use crate::read::{CHUNK_BYTES, OwnedRecord, Place, RecordRef, Source};
use crate::replay::RecordMut;
use crate::run::Job;
use crate::search::{Searchers, Settings};
use crate::write::files::RecordOutput;
use crate::write::{EncodeState, Encoded, Target};

/// A batch of this many bytes holds a single record.
const ONE_RECORD: usize = 2;

/// Beyond the size of its source text, a rewritten batch is given room for so many times that size.
const ROOM_TO_GROW: usize = 7;

pub struct Emit {
    /// The format to write. With none, the source text is copied.
    target: Option<Target>,
    /// The edits apply only where records are rewritten, not copied.
    pub edits: Option<Edits>,
    /// Records are split before they are edited, and merged afterwards. Both need a target.
    pub variations: Option<Variations>,
    /// The arrangement too applies only where records are rewritten.
    pub arrangement: Arrangement,
    /// The identities to digest each record by, if duplicates are to be dropped.
    pub identities: Option<Identities>,
    /// The journal and the cores with which endgames are solved.
    pub search_settings: Settings,
}

/// The buffers and searchers that a worker keeps between records.
#[derive(Default)]
pub struct EmitState {
    encode_state: EncodeState,
    searchers: Searchers,
    digest_scratch: Vec<u8>,
}

/// The records of one batch, with all that the job found out about them.
#[derive(Default)]
pub struct EmittedBatch {
    pub encoded: Encoded,
    /// The examples of losses that the worker met for the first time in this batch.
    pub loss_examples: Vec<LossExample>,
    pub edit_log: EditLog,
    /// The placements of each record, unless the records stay in input order.
    pub placements: Vec<Placements>,
    /// The digests of each record, if duplicates are to be dropped.
    pub digests: Vec<RecordDigests>,
    /// Records that are to be merged are not encoded, but kept here.
    pub to_merge: Vec<OwnedRecord>,
    pub split_counts: SplitCounts,
}

impl Emit {
    /// Makes the job that gives records the form which an output takes, and does nothing else to them.
    pub fn for_output(output: &RecordOutput) -> Emit {
        let target = output.target().cloned();
        Emit {
            target,
            edits: None,
            variations: None,
            arrangement: Arrangement::default(),
            identities: None,
            search_settings: Settings::default(),
        }
    }

    /// Adds a record to the batch in the target's format, after any edits.
    #[inline]
    fn emit<G: Game>(
        &self,
        target: &Target,
        state: &mut EmitState,
        record: &RecordRef<G>,
        batch: &mut EmittedBatch,
    ) -> Result<(), String> {
        let losses = match &self.edits {
            Some(edits) => self.edit_and_rewrite(edits, target, state, record, batch)?,
            None => self.rewrite(target, state, record, batch)?,
        };
        let segment = batch.encoded.close(FrameKind::Record, record.place.number);
        segment.losses = losses;
        Ok(())
    }

    /// Adds a record to the batch for each line of one that has variations.
    fn emit_lines(
        &self,
        target: &Target,
        state: &mut EmitState,
        record: OwnedRecord,
        batch: &mut EmittedBatch,
    ) -> Result<(), String> {
        let lines = Lines::of(record)?;
        for line in lines.records() {
            with_game!(line.game(), G => self.emit(target, state, &line.as_game::<G>(), batch))?;
        }
        batch.split_counts.count(&lines);
        Ok(())
    }

    /// Edits a record, and keeps it in the batch to be merged.
    fn keep_to_merge(
        &self,
        target: &Target,
        state: &mut EmitState,
        mut record: OwnedRecord,
        place: Place,
        batch: &mut EmittedBatch,
    ) -> Result<(), String> {
        target.check_game(record.game())?;
        if let Some(edits) = &self.edits {
            let searchers = &mut state.searchers;
            let log = with_game!(record.game(), G => edits.apply(&mut record.edit::<G>(), place, searchers));
            batch.edit_log.add(&log);
        }
        batch.to_merge.push(record);
        Ok(())
    }

    /// Adds an edited copy of a record to the batch's bytes, and returns what was lost.
    fn edit_and_rewrite<G: Game>(
        &self,
        edits: &Edits,
        target: &Target,
        state: &mut EmitState,
        record: &RecordRef<G>,
        batch: &mut EmittedBatch,
    ) -> Result<Losses, String> {
        let place = record.place;
        let mut parsed = record.view.parsed.clone();
        let mut replay = record.replay.clone();
        let mut copy = RecordMut { source: place.text, parsed: &mut parsed, replay: &mut replay };
        let log = edits.apply(&mut copy, place, &mut state.searchers);
        let edited = RecordRef { place, view: parsed.view(place.text), replay: &replay };
        let losses = self.rewrite(target, state, &edited, batch)?;
        // A record that the format has refused is not counted as edited.
        batch.edit_log.add(&log);
        Ok(losses)
    }

    /// Adds a record to the batch's bytes in the target's format, and returns what was lost.
    #[inline]
    fn rewrite<G: Game>(
        &self,
        target: &Target,
        state: &mut EmitState,
        record: &RecordRef<G>,
        batch: &mut EmittedBatch,
    ) -> Result<Losses, String> {
        let losses =
            target.write(record.view, record.replay, &mut state.encode_state, &mut batch.encoded.bytes)?;
        if !self.arrangement.is_input_order() {
            batch.placements.push(self.arrangement.placements(record));
        }
        batch.loss_examples.extend_from_slice(state.encode_state.take_loss_examples());
        Ok(losses)
    }
}

impl Job for Emit {
    type State = EmitState;
    type Output = EmittedBatch;

    fn detail(&self) -> Detail {
        if self.target.is_some() {
            Detail::Full
        } else if self.identities.is_some() {
            Detail::Tags
        } else {
            Detail::Moves
        }
    }

    fn new_state(&self) -> EmitState {
        EmitState { searchers: Searchers::new(self.search_settings.clone()), ..EmitState::default() }
    }

    /// A record that is solved takes long enough to be a batch.
    fn batch_bytes(&self) -> usize {
        let solves = self.edits.as_ref().is_some_and(|edits| edits.theoretical.is_some());
        if solves { ONE_RECORD } else { CHUNK_BYTES }
    }

    fn take_notes(&self, batch: &mut EmittedBatch) -> Vec<String> {
        std::mem::take(&mut batch.edit_log.notes)
    }

    fn begin_chunk(&self, source: &Arc<Source>, size_hint: usize, batch: &mut EmittedBatch) {
        // Another format can be several times longer. A buffer that grows in steps is handed back to the system
        // after each batch, and getting its pages again takes a fifth of the time.
        let growth = if self.target.is_some() { ROOM_TO_GROW * size_hint.min(CHUNK_BYTES) } else { 0 };
        batch.encoded.bytes.reserve(size_hint + growth);
        batch.encoded.enter(source);
    }

    #[inline]
    fn process<G: Game>(
        &self,
        state: &mut EmitState,
        record: &RecordRef<G>,
        batch: &mut EmittedBatch,
    ) -> Result<(), String> {
        if let Some(target) = &self.target {
            match self.variations {
                Some(Variations::Merge) => {
                    self.keep_to_merge(target, state, OwnedRecord::of(record), record.place, batch)?;
                }
                Some(Variations::Split) if record.replay.has_variations() => {
                    self.emit_lines(target, state, OwnedRecord::of(record), batch)?;
                }
                Some(Variations::Split) | None => self.emit(target, state, record, batch)?,
            }
        } else {
            batch.encoded.copy(FrameKind::Record, record.place);
        }
        if let Some(identities) = &self.identities {
            batch.digests.push(identities.digests(record, &mut state.digest_scratch));
        }
        Ok(())
    }
}
