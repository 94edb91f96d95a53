//! What one thread does with a batch of input: read it, run the job on it, and collect the reports.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::job::{Filter, Job};
use super::report::{ProblemContext, Report, Summary, TagValues};
use crate::formats::FrameKind;
use crate::games::Game;
use crate::model::{Code, ParseOptions, Problem, Severity, Span, Strictness, View};
use crate::read::{
    Chunk, Event, EventKind, OwnedRecord, Place, RecordReader, RecordRef, Source, Status, Unit, Visitor,
};
use crate::write::Encoded;

/// The settings of a run, which all its workers share.
#[derive(Clone, Copy, Debug, Default)]
pub struct RunConfig {
    pub strictness: Strictness,
    /// Whether the text of each record that is not valid is copied to [`BatchOutput::rejects`].
    pub keeps_rejects: bool,
    /// How many errors, and how many warnings, come with a [`ProblemContext`].
    pub problems_in_full: usize,
    /// The run ends once this many records have been selected.
    pub limit: Option<u64>,
    /// The output of so many selected records is dropped, before the limit begins to count.
    pub skip: u64,
}

/// What came of a stretch of the input.
#[derive(Default)]
pub struct BatchOutput<T> {
    /// The job's own output.
    pub data: T,
    pub summary: Summary,
    pub reports: Vec<Report>,
    pub rejects: Encoded,
    pub tag_values: Vec<TagValues>,
}

/// What the workers of one run share.
pub struct Shared<'a, F, J> {
    pub config: RunConfig,
    pub filter: &'a F,
    pub job: &'a J,
    /// The errors and the warnings that have been passed on so far.
    pub problems: [AtomicUsize; 2],
}

pub struct Worker<'a, F, J: Job> {
    shared: &'a Shared<'a, F, J>,
    reader: RecordReader,
    state: J::State,
}

impl<'a, F: Filter, J: Job> Worker<'a, F, J> {
    pub fn new(shared: &'a Shared<'a, F, J>) -> Worker<'a, F, J> {
        let (detail, strictness) =
            (shared.job.detail().max(shared.filter.detail()), shared.config.strictness);
        Worker {
            shared,
            reader: RecordReader::new(ParseOptions { detail, strictness }),
            state: J::State::default(),
        }
    }

    /// With a `quota`, it stops after that many selected records, and each of them ends an output of its own.
    /// The run can then end at any one of them.
    pub fn work(&mut self, batch: Vec<Unit>, quota: Option<u64>) -> Vec<BatchOutput<J::Output>> {
        let mut visitor = BatchVisitor {
            shared: self.shared,
            state: &mut self.state,
            output: BatchOutput::default(),
            finished: Vec::new(),
            quota,
            problems: self.shared.problems.each_ref().map(|count| count.load(Ordering::Relaxed)),
        };
        let _ = batch.iter().try_for_each(|unit| self.reader.read(unit, &mut visitor));
        visitor.finished.push(visitor.output);
        visitor.finished
    }
}

struct BatchVisitor<'a, F, J: Job> {
    shared: &'a Shared<'a, F, J>,
    state: &'a mut J::State,
    output: BatchOutput<J::Output>,
    finished: Vec<BatchOutput<J::Output>>,
    quota: Option<u64>,
    /// No more than the errors and the warnings that come before the next one.
    problems: [usize; 2],
}

impl<F, J: Job> BatchVisitor<'_, F, J> {
    fn report(&mut self, problem: Problem, place: Place, record: impl FnOnce() -> Option<OwnedRecord>) {
        let severity = problem.severity();
        self.output.summary.warnings += u64::from(severity == Severity::Warning);
        self.problems[severity as usize] += 1;
        let is_in_full = self.problems[severity as usize] <= self.shared.config.problems_in_full;
        let context = is_in_full.then(|| ProblemContext::new(&problem, place, record));
        self.output.reports.push(Report::Problem(problem, context));
    }

    #[cold]
    fn report_all<G: Game>(&mut self, record: &RecordRef<G>) {
        for problem in record.problems() {
            let is_about_a_move = problem.ply().is_some() && problem.fault.code != Code::SplitRecord;
            self.report(problem, record.place, || is_about_a_move.then(|| OwnedRecord::of(record)));
        }
    }

    fn reject(&mut self, kind: FrameKind, place: Place) {
        if self.shared.config.keeps_rejects {
            self.output.rejects.enter(place.source);
            self.output.rejects.copy(kind, place);
        }
    }

    #[cold]
    fn on_invalid<G: Game>(&mut self, record: &RecordRef<G>) {
        let mut reports = Vec::new();
        if self.shared.job.on_invalid(record, &mut self.output.data, &mut reports) {
            self.output.summary.repaired += 1;
        } else {
            let Summary { invalid, unsupported, .. } = &mut self.output.summary;
            *if record.status() == Status::Invalid { invalid } else { unsupported } += 1;
            self.report_all(record);
            self.reject(FrameKind::Record, record.place);
        }
        self.output.reports.append(&mut reports);
    }

    #[cold]
    fn on_unsupported(&mut self, why: String, place: Place) {
        self.output.summary.unsupported += 1;
        self.report(place.problem(Code::Unsupported.because(why).at(Span::new(0, 1))), place, || None);
        self.reject(FrameKind::Record, place);
    }

    #[cold]
    fn finish_output(&mut self, source: &Arc<Source>) -> ControlFlow<()> {
        self.finished.push(std::mem::take(&mut self.output));
        if self.quota <= Some(self.finished.len() as u64) {
            return ControlFlow::Break(());
        }
        self.shared.job.begin_chunk(source, 0, &mut self.output.data);
        ControlFlow::Continue(())
    }
}

impl<F: Filter, J: Job> Visitor for BatchVisitor<'_, F, J> {
    fn event(&mut self, event: &Event) {
        self.shared.job.event(event, &mut self.output.data);
        let summary = &mut self.output.summary;
        summary.files += u64::from(event.kind == EventKind::Opened);
        summary.skipped_files += u64::from(event.kind == EventKind::Skipped);
        summary.failed_files += u64::from(event.kind == EventKind::Failed);
        self.output.reports.extend((event.kind != EventKind::Opened).then(|| Report::File(event.clone())));
    }

    fn wants_chunk(&mut self, chunk: &Chunk) -> bool {
        let size_hint = if self.quota.is_some() { 0 } else { chunk.bytes.len() };
        self.shared.job.begin_chunk(&chunk.source, size_hint, &mut self.output.data);
        true
    }

    #[inline]
    fn wants(&mut self, view: View) -> bool {
        !self.shared.filter.rules_out(view, &mut self.output.tag_values)
    }

    fn unwanted(&mut self) {
        self.output.summary.records += 1;
    }

    #[inline]
    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()> {
        self.output.summary.records += 1;
        if record.status() != Status::Valid {
            self.on_invalid(record);
            return ControlFlow::Continue(());
        }
        if !record.replay.faults.is_empty() {
            self.report_all(record);
        }
        let is_selected = self.shared.filter.selects(record);
        if is_selected && let Err(why) = self.shared.job.process(self.state, record, &mut self.output.data) {
            self.on_unsupported(why, record.place);
            return ControlFlow::Continue(());
        }
        self.output.summary.selected += u64::from(is_selected);
        self.output.summary.valid += 1;
        self.output.summary.moves += record.replay.line.moves.len() as u64;
        match is_selected && self.quota.is_some() {
            true => self.finish_output(record.place.source),
            false => ControlFlow::Continue(()),
        }
    }

    fn other(&mut self, kind: FrameKind, place: Place) {
        match kind {
            FrameKind::Skipped => self.report(place.skipped(), place, || None),
            FrameKind::Overflow => self.reject(kind, place),
            _ => {}
        }
        self.shared.job.other(kind, place, &mut self.output.data);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::{CHUNK_BYTES, Input, Overrides, Units};
    use crate::run::job::{Everything, Validate};

    /// The allocations made in validating a chunk of so many copies of a text, once the buffers have grown.
    fn allocations(text: &[u8], copies: usize) -> u64 {
        let batch = || {
            let input = Input::Stream("".into(), Box::new(std::io::Cursor::new(text.repeat(copies))));
            Units::new(vec![input], Overrides::default(), 16 * CHUNK_BYTES).collect::<Vec<Unit>>()
        };
        let shared = Shared {
            config: RunConfig::default(),
            filter: &Everything,
            job: &Validate,
            problems: Default::default(),
        };
        let (mut worker, last) = (Worker::new(&shared), batch());
        assert!((0..3).all(|_| worker.work(batch(), None)[0].summary.valid >= copies as u64));
        allocation_counter::measure(|| drop(worker.work(last, None))).count_total
    }

    #[test]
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
