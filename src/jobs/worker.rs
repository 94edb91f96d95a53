//! A batch of input into a crop: the job's harvest, with the counts, reports and rejects that every
//! job shares.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use super::emit::Emitted;
use super::job::Job;
use super::select::Selection;
use super::tally::{Report, Shown, Tally};
use crate::diagnostic::{Code, Excerpt, Problem, Severity, Span};
use crate::formats::FrameKind;
use crate::games::Game;
use crate::input::{EventKind, Piece, Unit};
use crate::judge::{Judge, Judged, Kept, Place, Status, Visitor};
use crate::record::{Reading, Strictness, View};

/// Gathers units until a batch weighs `bytes`.
pub fn batches(mut units: impl Iterator<Item = Unit>, bytes: usize) -> impl Iterator<Item = Vec<Unit>> {
    std::iter::from_fn(move || {
        let (mut batch, mut weight) = (Vec::new(), 0);
        while let Some(unit) = (weight < bytes * 3 / 4).then(|| units.next()).flatten() {
            weight += unit.weight();
            batch.push(unit);
        }
        (!batch.is_empty()).then_some(batch)
    })
}

/// What all the workers of a run go by.
pub struct Orders<'a, J> {
    pub job: &'a J,
    pub selection: &'a Selection,
    pub strictness: Strictness,
    pub keeps_rejects: bool,
    /// For errors and for warnings: whether any more will be shown in full.
    pub shows_in_full: [AtomicBool; 2],
}

#[derive(Default)]
pub struct Crop<H> {
    pub harvest: H,
    pub tally: Tally,
    pub reports: Vec<Report>,
    pub rejects: Emitted,
}

pub struct Worker<'a, J> {
    orders: &'a Orders<'a, J>,
    judge: Judge,
}

impl<'a, J: Job> Worker<'a, J> {
    pub fn new(orders: &'a Orders<'a, J>) -> Worker<'a, J> {
        let detail = orders.job.detail().max(orders.selection.detail());
        Worker { orders, judge: Judge::new(Reading { detail, strictness: orders.strictness }) }
    }

    /// Works on a batch, stopping once `quota` records have been selected.
    pub fn work(&mut self, batch: &[Unit], quota: u64) -> Crop<J::Harvest> {
        let mut reaper = Reaper { orders: self.orders, crop: Crop::default(), quota, shown: [0; 2] };
        let _ = batch.iter().try_for_each(|unit| {
            unit.each_piece(|piece| match piece {
                Piece::Chunk(chunk) => {
                    self.orders.job.enter(&chunk.source, &mut reaper.crop.harvest);
                    self.judge.judge(chunk, &mut reaper)
                }
                Piece::Event(event) => {
                    let (tally, kind) = (&mut reaper.crop.tally, event.kind);
                    tally.files += u64::from(kind == EventKind::Opened);
                    tally.skipped_files += u64::from(kind == EventKind::Skipped);
                    tally.failed_files += u64::from(kind == EventKind::Failed);
                    reaper
                        .crop
                        .reports
                        .extend((kind != EventKind::Opened).then(|| Report::File(event.clone())));
                    ControlFlow::Continue(())
                }
            })
        });
        reaper.crop
    }
}

struct Reaper<'a, J: Job> {
    orders: &'a Orders<'a, J>,
    crop: Crop<J::Harvest>,
    quota: u64,
    /// The errors and warnings of this batch that could be shown in full.
    shown: [usize; 2],
}

impl<J: Job> Reaper<'_, J> {
    fn report(&mut self, problem: Problem, place: Place, keep: impl FnOnce() -> Option<Kept>) {
        let severity = problem.severity();
        self.crop.tally.warnings += u64::from(severity == Severity::Warning);
        let count = &mut self.shown[severity as usize];
        *count += 1;
        let is_shown =
            *count <= Shown::MOST && self.orders.shows_in_full[severity as usize].load(Ordering::Relaxed);
        let shown = is_shown.then(|| {
            let excerpt = (!place.source.format.is_binary())
                .then(|| Excerpt::new(place.text, problem.fault.span.range()));
            Box::new(Shown { excerpt, record: (severity == Severity::Error).then(keep).flatten() })
        });
        self.crop.reports.push(Report::Problem(problem, shown));
    }

    #[cold]
    fn report_all<G: Game>(&mut self, judged: &Judged<G>) {
        for problem in judged.problems() {
            let is_about_a_move = problem.ply().is_some() && problem.fault.code != Code::SplitRecord;
            self.report(problem, judged.place, || is_about_a_move.then(|| Kept::of(judged)));
        }
    }

    fn reject(&mut self, kind: FrameKind, place: Place) {
        if self.orders.keeps_rejects {
            self.crop.rejects.enter(place.source);
            self.crop.rejects.copy(kind, place);
        }
    }

    #[cold]
    fn spoilt<G: Game>(&mut self, judged: &Judged<G>) {
        let mut reports = Vec::new();
        if self.orders.job.mend(judged, &mut self.crop.harvest, &mut reports) {
            self.crop.tally.mended += 1;
        } else {
            let tally = &mut self.crop.tally;
            *if judged.status() == Status::Invalid { &mut tally.invalid } else { &mut tally.unsupported } +=
                1;
            self.report_all(judged);
            self.reject(FrameKind::Record, judged.place);
        }
        self.crop.reports.append(&mut reports);
    }
}

impl<J: Job> Visitor for Reaper<'_, J> {
    #[inline]
    fn wants(&mut self, view: View) -> bool {
        let is_wanted = !self.orders.selection.rules_out(view);
        self.crop.tally.records += u64::from(!is_wanted);
        is_wanted
    }

    #[inline]
    fn record<G: Game>(&mut self, judged: &Judged<G>) -> ControlFlow<()> {
        self.crop.tally.records += 1;
        if judged.status() != Status::Valid {
            self.spoilt(judged);
            return ControlFlow::Continue(());
        }
        if !judged.played.faults.is_empty() {
            self.report_all(judged);
        }
        if self.orders.selection.selects(judged) {
            if let Err(why) = self.orders.job.take(judged, &mut self.crop.harvest) {
                self.crop.tally.unsupported += 1;
                self.report(
                    judged.place.problem(Code::Unsupported.because(why).at(Span::new(0, 1))),
                    judged.place,
                    || None,
                );
                self.reject(FrameKind::Record, judged.place);
                return ControlFlow::Continue(());
            }
            self.crop.tally.selected += 1;
        }
        self.crop.tally.valid += 1;
        self.crop.tally.moves += judged.played.line.moves.len() as u64;
        if self.crop.tally.selected < self.quota { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }

    fn other(&mut self, kind: FrameKind, place: Place) {
        match kind {
            FrameKind::Skipped => self.report(place.skipped(), place, || None),
            FrameKind::Overflow => self.reject(kind, place),
            _ => {}
        }
        self.orders.job.other(kind, place, &mut self.crop.harvest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{CHUNK_BYTES, Input, Overrides, Units};
    use crate::jobs::job::Validate;

    /// The allocations made in validating a chunk of so many copies of a text, once the buffers have grown.
    fn allocations(text: &[u8], copies: usize) -> u64 {
        let input = Input::Stream("".into(), Box::new(std::io::Cursor::new(text.repeat(copies))));
        let batch: Vec<Unit> = Units::new(vec![input], Overrides::default(), 16 * CHUNK_BYTES).collect();
        let orders = Orders {
            job: &Validate,
            selection: &Selection::default(),
            strictness: Strictness::Lenient,
            keeps_rejects: false,
            shows_in_full: Default::default(),
        };
        let mut worker = Worker::new(&orders);
        assert!((0..3).all(|_| worker.work(&batch, u64::MAX).tally.valid >= copies as u64));
        allocation_counter::measure(|| drop(worker.work(&batch, u64::MAX))).count_total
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
