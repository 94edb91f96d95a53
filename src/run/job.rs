//! The work that a run does on each record, and the choice of records.

use std::sync::Arc;

use super::numbers::NumberFilter;
use super::report::Report;
use super::tag_values::TagValues;
use crate::formats::FrameKind;
use crate::games::Game;
use crate::model::{Detail, View};
use crate::read::{CHUNK_BYTES, Event, OwnedRecord, Place, RecordRef, Source};

/// The work that is done on each record. It runs on the workers.
pub trait Job: Sync {
    /// The things that each worker keeps between records, such as buffers or a hash table.
    type State: Default;
    /// The result of a batch of records.
    type Output: Default + Send + 'static;

    /// Says how much of a record must be parsed.
    fn detail(&self) -> Detail;

    /// Makes the state of one worker.
    fn new_state(&self) -> Self::State {
        Self::State::default()
    }

    /// Says how much input goes into a batch. A job that is slow, or whose output is large, asks for less.
    fn batch_bytes(&self) -> usize {
        CHUNK_BYTES
    }

    /// Takes something that happened to a file. The run reports it too.
    fn event(&self, _event: &Event, _out: &mut Self::Output) {}

    /// Says that about `size_hint` bytes of `source` come next.
    fn begin_chunk(&self, _source: &Arc<Source>, _size_hint: usize, _out: &mut Self::Output) {}

    /// Takes a valid record that is selected. An error makes the record unsupported, and says why.
    fn process<G: Game>(
        &self,
        state: &mut Self::State,
        record: &RecordRef<G>,
        out: &mut Self::Output,
    ) -> Result<(), String>;

    /// Takes a record that is not valid, and says whether it repaired it. Anything that it adds to
    /// `reports` is shown after the record's error, or in place of it if the record was repaired.
    fn on_invalid<G: Game>(
        &self,
        _record: &RecordRef<G>,
        _out: &mut Self::Output,
        _reports: &mut Vec<Report>,
    ) -> bool {
        false
    }

    /// Removes the notes for the user from a batch's output, and returns them.
    fn take_notes(&self, _out: &mut Self::Output) -> Vec<String> {
        Vec::new()
    }

    /// Takes a frame that is not the start of a record.
    fn other(&self, _kind: FrameKind, _place: Place, _out: &mut Self::Output) {}
}

/// The job that does nothing, so that a run only checks the records.
pub struct Validate;

impl Job for Validate {
    type State = ();
    type Output = ();

    fn detail(&self) -> Detail {
        Detail::Moves
    }

    #[inline]
    fn process<G: Game>(&self, _state: &mut (), _record: &RecordRef<G>, _out: &mut ()) -> Result<(), String> {
        Ok(())
    }
}

/// The job that keeps each record whole.
pub struct Collect;

impl Job for Collect {
    type State = ();
    type Output = Vec<OwnedRecord>;

    fn detail(&self) -> Detail {
        Detail::Full
    }

    fn process<G: Game>(
        &self,
        _state: &mut (),
        record: &RecordRef<G>,
        out: &mut Vec<OwnedRecord>,
    ) -> Result<(), String> {
        out.push(OwnedRecord::of(record));
        Ok(())
    }
}

/// Decides which records a job is given.
pub trait Filter: Sync {
    /// Says how much of a record must be parsed to decide.
    fn detail(&self) -> Detail {
        Detail::Moves
    }

    fn numbers(&self) -> NumberFilter<'_> {
        NumberFilter::Any
    }

    /// Returns a number after which no record of a file is selected, if there is one.
    fn last_number(&self) -> Option<u64> {
        self.numbers().last()
    }

    /// Says whether a record's tags alone show that it will not be selected, so that it need not be replayed.
    /// It records in `values` what each test on a tag found.
    fn rules_out(&self, _record: View, _values: &mut Vec<TagValues>) -> bool {
        false
    }

    /// Says whether a valid record that was not ruled out is selected.
    fn selects<G: Game>(&self, _record: &RecordRef<G>) -> bool {
        true
    }
}
