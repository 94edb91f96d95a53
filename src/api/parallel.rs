//! A function run over all the records of a source, on several threads.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::error::Error;
use super::found::Found;
use super::record::Record;
use super::records::Records;
use super::selection::Selection;
use crate::formats::FrameKind;
use crate::games::Game;
use crate::model::Detail;
use crate::read::{Event, OwnedRecord, Place, RecordRef, Status};
use crate::run;
use crate::run::{BatchOutput, Filter, Job, Report, RunConfig, Summary};

impl Records {
    /// Calls `map` on `threads` threads, and gives `consume` the results in input order on the calling
    /// thread, until it breaks. Returns the notes, as [`Records::take_notes`] would.
    ///
    /// `map` gets each record that `selection` matches. It also gets each record that is not valid,
    /// unless its tags alone rule it out. Memory does not grow with the input.
    ///
    /// ```
    /// use std::num::NonZeroUsize;
    /// use std::ops::ControlFlow;
    ///
    /// let records = kifu::read(std::io::Cursor::new("f5d6c3\nf5f6\n".repeat(50_000)));
    /// let (threads, long) = (NonZeroUsize::new(4).unwrap(), kifu::Selection::new().min_moves(3));
    /// let mut plies = 0;
    /// records.par_map(threads, &long, |record| record.plies(), |found| {
    ///     plies += found.unwrap();
    ///     ControlFlow::Continue(())
    /// });
    /// assert_eq!(plies, 150_000);
    /// ```
    pub fn par_map<T: Send + 'static>(
        self,
        threads: NonZeroUsize,
        selection: &Selection,
        map: impl Fn(Record) -> T + Sync,
        mut consume: impl FnMut(Result<T, Error>) -> ControlFlow<()>,
    ) -> Vec<String> {
        let Found { items: already_read, mut notes } = self.queue.found;
        let is_wanted = |record: &Record| match record.status() {
            Status::Valid => selection.matches(record),
            _ => !selection.0.rules_out(record.owned.view(), &mut Vec::new()),
        };
        for item in already_read {
            if item.as_ref().is_ok_and(|record| !is_wanted(record)) {
                continue;
            }
            if consume(item.map(&map)).is_break() {
                return notes;
            }
        }
        let config = RunConfig { strictness: self.strictness, ..RunConfig::default() };
        let mut sink = |output: BatchOutput<Found<T>>, _: &Summary| {
            notes.extend(output.data.notes);
            output.data.items.into_iter().try_for_each(&mut consume)
        };
        run::run(self.units, threads, config, &selection.0, &Map(map), &mut sink);
        notes
    }
}

/// The job that calls a function on each record.
struct Map<F>(F);

impl<T: Send + 'static, F: Fn(Record) -> T + Sync> Job for Map<F> {
    type State = ();
    type Output = Found<T>;

    fn detail(&self) -> Detail {
        Detail::Full
    }

    fn batch_bytes(&self) -> usize {
        Records::CHUNK_BYTES
    }

    fn event(&self, event: &Event, out: &mut Found<T>) {
        out.add_event(event);
    }

    fn process<G: Game>(&self, (): &mut (), record: &RecordRef<G>, out: &mut Found<T>) -> Result<(), String> {
        out.items.push_back(Ok(self.0(Record::new(OwnedRecord::of(record)))));
        Ok(())
    }

    fn on_invalid<G: Game>(&self, record: &RecordRef<G>, out: &mut Found<T>, _: &mut Vec<Report>) -> bool {
        let _ = self.process(&mut (), record, out);
        false
    }

    fn other(&self, kind: FrameKind, place: Place, out: &mut Found<T>) {
        out.add_other(kind, place);
    }
}
