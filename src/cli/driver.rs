//! One job run over the inputs, with its reports, rejects, limit and progress seen to.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use anyhow::Result;

use super::args::{Global, Sources};
use super::exit::Exit;
use super::report::{Channel, Measure, Progress, Reporter, Style};
use crate::diagnostic::Severity;
use crate::formats::Format;
use crate::input::{Piece, Unit, Units};
use crate::jobs::select::Selection;
use crate::jobs::{Crop, Job, Orders, Tally, Worker, batches};
use crate::output::{Copies, Destination, Inputs, Mixing, Ready};
use crate::pipeline;
use crate::record::Strictness;
use crate::text::plural;

/// Inputs that are open, and of which a little may have been read ahead.
pub struct Feed {
    ahead: Vec<Unit>,
    units: Units,
    bytes_read: Arc<AtomicU64>,
    pub inputs: Inputs,
}

impl Feed {
    pub fn open(sources: &Sources, batch_bytes: usize) -> Feed {
        let units = Units::new(sources.inputs(), sources.detection.overrides(), batch_bytes);
        Feed { ahead: Vec::new(), bytes_read: units.bytes_read(), units, inputs: sources.guard() }
    }

    /// The format of the first file that has records.
    pub fn first_format(&mut self) -> Option<&'static Format> {
        self.units.by_ref().find_map(|unit| {
            let found = unit.each_piece(|piece| match piece {
                Piece::Chunk(chunk) => ControlFlow::Break(chunk.source.format),
                Piece::Event(_) => ControlFlow::Continue(()),
            });
            self.ahead.push(unit);
            found.break_value()
        })
    }
}

pub struct Driver {
    global: Global,
    strictness: Strictness,
    pub reporter: Reporter,
    pub selection: Selection,
    pub tally: Tally,
    rejects: Option<Copies>,
}

impl Driver {
    /// For a command whose data goes to standard output.
    pub fn new(global: Global) -> Driver {
        Driver::reporting(global, Style::Text, Channel::Stderr, Strictness::Lenient)
    }

    pub fn reporting(global: Global, style: Style, channel: Channel, strictness: Strictness) -> Driver {
        let reporter = Reporter::new(&global, style, channel, strictness);
        Driver {
            global,
            strictness,
            reporter,
            selection: Selection::default(),
            tally: Tally::default(),
            rejects: None,
        }
    }

    /// Has the records that are not valid saved to `path`, which must not be `output`.
    pub fn keep_rejects(
        &mut self,
        path: Option<&Path>,
        output: Option<&Path>,
        inputs: &Inputs,
    ) -> Result<()> {
        let Some(path) = path else { return Ok(()) };
        let is_same = |output: &Path| {
            std::path::absolute(path).ok() == std::path::absolute(output).ok()
                || same_file::is_same_file(path, output).unwrap_or(false)
        };
        anyhow::ensure!(
            !is_same(output.unwrap_or(Path::new("-"))),
            "--rejects and the output are the same file"
        );
        self.rejects = Some(Copies::new(Destination::open(Some(path), inputs)?, Mixing::Allow));
        Ok(())
    }

    /// Runs a job, and hands `take` each harvest in input order.
    pub fn run<J: Job>(
        &mut self,
        mut feed: Feed,
        job: &J,
        mut take: impl FnMut(J::Harvest) -> Result<()>,
    ) -> Result<()> {
        let Driver { global, strictness, reporter, selection, tally, rejects } = self;
        // With fewer workers than this, one thread decompresses and frames faster than they replay.
        feed.units.reads_ahead = global.jobs().get() >= 3;
        let severities = [Severity::Error, Severity::Warning];
        let shows_in_full = severities.map(|severity| AtomicBool::new(reporter.shows_in_full(severity)));
        let orders = Orders {
            job,
            selection,
            strictness: *strictness,
            keeps_rejects: rejects.is_some(),
            shows_in_full,
        };
        let mut progress = Progress::new((!global.quiet).then_some(Measure::Bytes(feed.inputs.0)));
        let limit = selection.limit.unwrap_or(u64::MAX);

        let mut reap = |batch: Vec<Unit>, mut crop: Crop<J::Harvest>| {
            // The batch that reaches the limit is worked again, so as to stop at the very record.
            let quota = limit - tally.selected;
            if crop.tally.selected >= quota {
                crop = Worker::new(&orders).work(&batch, quota);
            }
            *tally += crop.tally;
            crop.reports.into_iter().try_for_each(|report| reporter.report(report))?;
            if reporter.has_waiting() {
                progress.around(|| reporter.flush())?;
                severities.iter().zip(&orders.shows_in_full).for_each(|(&severity, flag)| {
                    flag.store(reporter.shows_in_full(severity), Ordering::Relaxed)
                });
            }
            if let Some(rejects) = rejects {
                rejects.push_all(&crop.rejects, || true)?;
            }
            take(crop.harvest)?;
            progress.update(feed.bytes_read.load(Ordering::Relaxed), tally.records);
            Ok(tally.selected == limit)
        };
        let units = feed.ahead.into_iter().chain(feed.units).take(if limit == 0 { 0 } else { usize::MAX });
        let new_worker = || {
            let mut worker = Worker::new(&orders);
            move |batch: &Vec<Unit>| worker.work(batch, limit)
        };
        let flow =
            pipeline::run(global.jobs(), batches(units, job.batch_bytes()), new_worker, |batch, crop| {
                match reap(batch, crop) {
                    Ok(false) => ControlFlow::Continue(()),
                    ended => ControlFlow::Break(ended.map(drop)),
                }
            });
        flow.break_value().unwrap_or(Ok(()))
    }

    /// How the run has gone. Unless it has failed, the output may be committed.
    pub fn verdict(&mut self) -> Result<Exit> {
        let tally = self.tally;
        self.reporter.count_codes()?;
        let is_empty = tally.records == 0 && self.selection.limit != Some(0);
        if is_empty && tally.failed_files == 0 {
            self.reporter.error("no game records were found");
        }
        let has_bad = tally.invalid + tally.unsupported > 0
            || (self.strictness == Strictness::Strict && tally.warnings > 0);
        Ok(match (is_empty || tally.failed_files > 0, has_bad) {
            (true, _) => Exit::Failed,
            (false, true) => Exit::BadRecords,
            (false, false) => Exit::Good,
        })
    }

    /// Ends a command that writes. `complete` finishes its output, which is committed unless the run has failed.
    pub fn finish(mut self, complete: impl FnOnce(&mut Reporter) -> Result<Ready>) -> Result<Exit> {
        let exit = self.verdict()?;
        let mut ready = complete(&mut self.reporter)?;
        if let Some(rejects) = self.rejects.take() {
            ready = ready.and(rejects.finish()?);
        }
        let left_out = self.tally.invalid + self.tally.unsupported;
        if exit == Exit::Failed {
            ready.names().for_each(|name| self.reporter.error(&format!("{name} was not written")));
        } else {
            ready.commit()?;
        }
        if left_out > 0 {
            self.reporter.note(&format!(
                "invalid or unsupported: {left_out} of {}",
                plural(self.tally.records, "record")
            ));
        }
        Ok(exit)
    }
}
