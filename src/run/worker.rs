//! One thread's work on a batch of input: it reads the records, and runs the job on those that are selected.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::config::RunConfig;
use super::job::{Filter, Job};
use super::ledger::{DeliveredProblems, Ledger};
use super::report::BatchOutput;
use crate::formats::FrameKind;
use crate::games::Game;
use crate::model::{ParseOptions, View};
use crate::read::{Chunk, Event, Place, RecordReader, RecordRef, Source, Status, Unit, Visitor};

/// The things that all the workers of one run are given.
pub struct Assignment<'a, F, J> {
    pub config: RunConfig,
    pub filter: &'a F,
    pub job: &'a J,
    pub problems: &'a DeliveredProblems,
}

pub struct Worker<'a, F, J: Job> {
    assignment: &'a Assignment<'a, F, J>,
    reader: RecordReader,
    state: J::State,
}

impl<'a, F: Filter, J: Job> Worker<'a, F, J> {
    pub fn new(assignment: &'a Assignment<'a, F, J>) -> Worker<'a, F, J> {
        let mut detail = assignment.job.detail().max(assignment.filter.detail());
        for need in assignment.config.needs.iter() {
            detail = detail.max(need.detail());
        }
        let reader = RecordReader::new(ParseOptions { detail, strictness: assignment.config.strictness });
        Worker { assignment, reader, state: assignment.job.new_state() }
    }

    /// Works on a batch, and returns its outputs. Without a `quota` there is just one.
    ///
    /// With a `quota`, it stops after that many selected records, and each of them ends an output of its own.
    /// The run can then end at any one of them.
    pub fn work(&mut self, batch: Vec<Unit>, quota: Option<u64>) -> Vec<BatchOutput<J::Output>> {
        let mut visitor = BatchVisitor {
            filter: self.assignment.filter,
            job: self.assignment.job,
            state: &mut self.state,
            quota,
            data: J::Output::default(),
            ledger: Ledger::new(self.assignment.config.clone(), self.assignment.problems),
            outputs: Vec::new(),
        };
        for unit in &batch {
            if self.reader.read(unit, &mut visitor).is_break() {
                break;
            }
        }
        visitor.end_output();
        visitor.outputs
    }
}

/// Receives all that the reader finds in one batch.
struct BatchVisitor<'a, F, J: Job> {
    filter: &'a F,
    job: &'a J,
    state: &'a mut J::State,
    quota: Option<u64>,
    /// The job's part of the output that is being made.
    data: J::Output,
    /// The rest of that output.
    ledger: Ledger,
    /// The outputs that are complete.
    outputs: Vec<BatchOutput<J::Output>>,
}

impl<F, J: Job> BatchVisitor<'_, F, J> {
    #[cold]
    fn on_invalid<G: Game>(&mut self, record: &RecordRef<G>) {
        self.ledger.summary.games.insert(record.game());
        let mut job_reports = Vec::new();
        let is_repaired = self.job.on_invalid(record, &mut self.data, &mut job_reports);
        if is_repaired {
            self.ledger.summary.repaired += 1;
        } else {
            self.ledger.add_bad_record(record);
        }
        self.ledger.reports.append(&mut job_reports);
    }

    fn end_output(&mut self) {
        let data = std::mem::take(&mut self.data);
        self.outputs.push(self.ledger.take_output(data));
    }

    /// Ends the output after a selected record. It breaks if the quota is met, and otherwise begins the next output.
    #[cold]
    fn count_against_quota(&mut self, quota: u64, source: &Arc<Source>) -> ControlFlow<()> {
        self.end_output();
        if self.outputs.len() as u64 >= quota {
            return ControlFlow::Break(());
        }
        self.job.begin_chunk(source, 0, &mut self.data);
        ControlFlow::Continue(())
    }
}

impl<F: Filter, J: Job> Visitor for BatchVisitor<'_, F, J> {
    fn event(&mut self, event: &Event) {
        self.job.event(event, &mut self.data);
        self.ledger.add_event(event);
    }

    fn wants_chunk(&mut self, chunk: &Chunk) -> bool {
        let numbers = chunk.numbers();
        let summary = &mut self.ledger.summary;
        summary.highest_number = summary.highest_number.max(numbers.end - 1);
        // A chunk may begin with the end of the record before it, and end with text that belongs to the next.
        let record_before = numbers.start - 1;
        let record_after = numbers.end;
        if self.filter.numbers().skips_all(record_before..=record_after) {
            return false;
        }
        // Under a quota an output holds one record, so it needs no room for the whole chunk.
        let size_hint = if self.quota.is_some() { 0 } else { chunk.bytes.len() };
        self.job.begin_chunk(&chunk.source, size_hint, &mut self.data);
        true
    }

    #[inline]
    fn wants(&mut self, number: u64, view: View) -> bool {
        !self.filter.numbers().skips(number) && !self.filter.rules_out(view, &mut self.ledger.tag_values)
    }

    fn unwanted(&mut self, number: u64) {
        if !self.filter.numbers().skips(number) {
            self.ledger.summary.records += 1;
        }
    }

    #[inline]
    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()> {
        self.ledger.summary.records += 1;
        if record.status() != Status::Valid {
            self.on_invalid(record);
            return ControlFlow::Continue(());
        }
        if !record.replay.faults.is_empty() {
            self.ledger.add_problems_of(record);
        }

        let is_selected = self.filter.selects(record);
        if is_selected && let Err(why) = self.job.process(self.state, record, &mut self.data) {
            self.ledger.add_unsupported(why, record.place);
            return ControlFlow::Continue(());
        }
        if self.ledger.has_needs() && is_selected {
            self.ledger.check_needs(record);
        }
        if is_selected {
            self.ledger.summary.selected += 1;
            self.ledger.summary.games.insert(record.game());
        }
        self.ledger.summary.valid += 1;
        self.ledger.summary.moves += record.replay.line.moves.len() as u64;

        if is_selected && let Some(quota) = self.quota {
            return self.count_against_quota(quota, record.place.source);
        }
        ControlFlow::Continue(())
    }

    fn other(&mut self, kind: FrameKind, place: Place) {
        // The later bytes of a record that is too large belong to it, and any other frame to the next record.
        let number = if kind == FrameKind::Overflow { place.number - 1 } else { place.number };
        if !self.filter.numbers().skips(number) {
            self.ledger.add_other_frame(kind, place);
        }
        self.job.other(kind, place, &mut self.data);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::{CHUNK_BYTES, Input, Overrides, Units};
    use crate::run::job::Validate;

    /// The filter that selects every record.
    struct Everything;

    impl Filter for Everything {}

    fn batch_of(text: &[u8], copies: usize) -> Vec<Unit> {
        let input = Input::Stream("".into(), Box::new(std::io::Cursor::new(text.repeat(copies))));
        Units::new(vec![input], Overrides::default(), 16 * CHUNK_BYTES).collect()
    }

    /// Counts the allocations made in validating so many copies of a text, once the buffers have grown.
    fn allocations(text: &[u8], copies: usize) -> u64 {
        let problems = &DeliveredProblems::default();
        let assignment =
            Assignment { config: RunConfig::default(), filter: &Everything, job: &Validate, problems };
        let mut worker = Worker::new(&assignment);
        for _ in 0..3 {
            let outputs = worker.work(batch_of(text, copies), None);
            assert!(outputs[0].summary.valid >= copies as u64);
        }
        let batch = batch_of(text, copies);
        allocation_counter::measure(|| drop(worker.work(batch, None))).count_total
    }

    #[test]
    #[ignore = "slow; .ci/run runs it"]
    fn twice_the_moves_take_no_more_allocations() {
        for text in [
            &include_bytes!("../../fixtures/good/othello/compact/games.txt")[..],
            include_bytes!("../../fixtures/good/2048/compact/games.txt"),
            b"[Event \"?\"]\n\n1. e4 {note} e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n",
        ] {
            assert_eq!(allocations(text, 3200), allocations(text, 1600));
        }
    }
}
