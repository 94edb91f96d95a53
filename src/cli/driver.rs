//! Runs a job for a command: prints its reports, saves its rejects and shows its progress.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::Ordering;

use anyhow::{Result, anyhow, ensure};

use super::args::{GlobalArgs, InputArgs};
use super::exit::{Exit, is_closed_pipe};
use super::report::{Channel, Measure, Progress, Reporter, Style};
use crate::model::Strictness;
use crate::ops::select::Selection;
use crate::read::{Event, EventKind, Units};
use crate::run;
use crate::run::{BatchOutput, Job, Report, RunConfig, Summary, TagValues};
use crate::text::{list, plural};
use crate::write::files::{Copies, Destination, Lossy, Mixing, PathGuard, Uncommitted};

/// Inputs that are ready to be read, with their paths.
pub struct OpenInputs {
    pub units: Units,
    pub inputs: PathGuard,
}

impl OpenInputs {
    pub fn open(sources: &InputArgs, batch_bytes: usize) -> OpenInputs {
        OpenInputs { units: sources.units(batch_bytes), inputs: sources.guard() }
    }
}

pub struct Driver {
    global: GlobalArgs,
    strictness: Strictness,
    pub reporter: Reporter,
    pub selection: Selection,
    pub summary: Summary,
    rejects: Option<Copies>,
    pub lossy: Lossy,
    /// The files that are written beside the main output.
    pub side_files: Vec<String>,
}

impl Driver {
    /// For a command whose data goes to standard output.
    pub fn new(global: GlobalArgs) -> Driver {
        Driver::reporting(global, Style::Text, Channel::Stderr, Strictness::Lenient)
    }

    pub fn reporting(global: GlobalArgs, style: Style, channel: Channel, strictness: Strictness) -> Driver {
        let reporter = Reporter::new(&global, style, channel, strictness);
        Driver {
            global,
            strictness,
            reporter,
            selection: Selection::default(),
            summary: Summary::default(),
            rejects: None,
            lossy: Lossy::Count,
            side_files: Vec::new(),
        }
    }

    /// Has the records that are not valid saved to `path`.
    pub fn keep_rejects(&mut self, path: Option<&Path>, guard: &PathGuard) -> Result<()> {
        if let Some(path) = path {
            self.rejects = Some(Copies::new(Destination::open(Some(path), guard)?, Mixing::Allow, guard));
            self.side_files.push(path.display().to_string());
        }
        Ok(())
    }

    /// A closed standard output ends a run quietly, unless that leaves another file unwritten.
    fn explain(&self, error: anyhow::Error) -> anyhow::Error {
        match is_closed_pipe(&error) && !self.side_files.is_empty() {
            true => {
                anyhow!("standard output was closed, so {} was not completed", list(&self.side_files, "and"))
            }
            false => error,
        }
    }

    /// Runs a job, and hands `take` its output in input order.
    pub fn run<J: Job>(
        &mut self,
        input: OpenInputs,
        job: &J,
        mut take: impl FnMut(J::Output) -> Result<()>,
    ) -> Result<()> {
        let Driver { global, strictness, reporter, selection, summary, rejects, lossy, .. } = self;
        let config = RunConfig {
            strictness: *strictness,
            keeps_rejects: rejects.is_some(),
            problems_in_full: reporter.problems_in_full(),
            limit: selection.limit,
            skip: selection.skip,
        };
        let bytes_read = input.units.bytes_read();
        let mut progress = Progress::new((!global.quiet).then_some(Measure::Bytes(input.inputs.inputs)));
        let mut tag_values = vec![TagValues::default(); selection.tags.len()];
        let mut accept = |mut output: BatchOutput<J::Output>, total: &Summary| {
            for report in output.reports {
                if let Report::File(event @ Event { kind: EventKind::Garbled, .. }) = &report {
                    ensure!(*lossy == Lossy::Count, "--lossless: {event}");
                }
                reporter.report(report)?;
            }
            tag_values.iter_mut().zip(output.tag_values).for_each(|(all, later)| all.merge(later));
            job.take_notes(&mut output.data).iter().for_each(|note| reporter.note(note));
            if reporter.has_waiting() {
                progress.around(|| reporter.flush())?;
            }
            if let Some(rejects) = rejects {
                rejects.push_all(&output.rejects, || true)?;
            }
            progress.update(bytes_read.load(Ordering::Relaxed), total.records);
            take(output.data)
        };
        let mut result = Ok(());
        *summary =
            run::run(input.units, global.jobs(), config, selection, job, &mut |output, total: &Summary| {
                result = accept(output, total);
                if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
            });
        drop(progress);
        let mut notes = Vec::from_iter(
            selection.tags.iter().zip(&tag_values).filter_map(|(test, values)| test.note(values)),
        );
        notes.dedup();
        notes.iter().filter(|_| summary.records > 0 && result.is_ok()).for_each(|note| reporter.note(note));
        result.map_err(|error| self.explain(error))
    }

    /// Runs a job on inputs that will be read again, and so reports nothing.
    pub fn run_silently<J: Job>(&self, units: Units, job: &J, mut take: impl FnMut(J::Output)) -> Summary {
        let Selection { limit, skip, .. } = self.selection;
        let config =
            RunConfig { strictness: self.strictness, keeps_rejects: false, problems_in_full: 0, limit, skip };
        run::run(
            units,
            self.global.jobs(),
            config,
            &self.selection,
            job,
            &mut |output: BatchOutput<J::Output>, _: &Summary| {
                take(output.data);
                ControlFlow::Continue(())
            },
        )
    }

    /// How the run has gone. Unless it has failed, the output may be committed.
    pub fn exit_status(&mut self) -> Result<Exit> {
        let summary = self.summary;
        self.reporter.count_codes()?;
        let is_empty = summary.records == 0 && self.selection.limit != Some(0);
        if is_empty && summary.failed_files == 0 {
            self.reporter.error("no game records were found");
        }
        let has_bad = summary.invalid + summary.unsupported > 0
            || (self.strictness == Strictness::Strict && summary.warnings > 0);
        Ok(match (is_empty || summary.failed_files > 0, has_bad) {
            (true, _) => Exit::Failed,
            (false, true) => Exit::BadRecords,
            (false, false) => Exit::Good,
        })
    }

    /// Ends a command that writes. `complete` finishes its output, which is committed unless the run has failed.
    pub fn finish(mut self, complete: impl FnOnce(&mut Reporter) -> Result<Uncommitted>) -> Result<Exit> {
        let exit = self.exit_status()?;
        let mut uncommitted = complete(&mut self.reporter).map_err(|error| self.explain(error))?;
        if let Some(rejects) = self.rejects.take() {
            uncommitted = uncommitted.and(rejects.finish()?);
        }
        let left_out = self.summary.invalid + self.summary.unsupported;
        if exit == Exit::Failed {
            uncommitted.names().for_each(|name| self.reporter.error(&format!("{name} was not written")));
        } else {
            uncommitted.commit()?;
        }
        if left_out > 0 {
            self.reporter.note(&format!(
                "invalid or unsupported: {left_out} of {}",
                plural(self.summary.records, "record")
            ));
        }
        Ok(exit)
    }
}
