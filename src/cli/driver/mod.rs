//! The running of a job for a command, with its reports printed, its rejects saved and its progress shown.

mod ending;
mod inputs;
mod monitor;

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

pub use self::inputs::OpenInputs;
use self::monitor::{Findings, Monitor};
use super::args::{DetectionArgs, GlobalArgs, InputArgs, RecordFileArgs};
use super::game_flags::GameFlags;
use super::report::{Channel, Reporter, Style};
use super::selection::SelectionArgs;
use crate::games::GameSet;
use crate::model::Strictness;
use crate::ops::select::Selection;
use crate::read::Units;
use crate::run::{self, BatchOutput, Job, Need, Purpose, RunConfig, Summary};
use crate::write::files::{Copies, Destination, Lossy, Mixing, PathGuard};

pub struct Driver {
    pub global: GlobalArgs,
    strictness: Strictness,
    purpose: Purpose,
    pub reporter: Reporter,
    pub selection: Selection,
    /// The facts that the command needs of each selected record. A note tells of those that are amiss.
    pub needs: Vec<Need>,
    pub game_flags: GameFlags,
    /// The counts of the last run.
    pub summary: Summary,
    /// Whether the book of `--book` has a record that is not valid, which ends the command as one in the input would.
    pub book_has_bad_records: bool,
    /// The file in which the records that are not valid are saved.
    rejects: Option<Copies>,
    pub lossy: Lossy,
    /// The files that are written beside the main output.
    pub side_files: Vec<String>,
    pub emptiness: Emptiness,
}

/// Whether a command's output tells of no record at all.
#[derive(Clone, Copy)]
pub enum Emptiness {
    /// It is empty just if no record was selected.
    BySelection,
    Empty,
    NotEmpty,
}

impl Driver {
    /// Returns the driver of a command whose data goes to standard output.
    pub fn new(global: GlobalArgs) -> Driver {
        Driver::reporting(global, Style::Text, Channel::Stderr, Strictness::Lenient)
    }

    /// Returns the driver of such a command that works on the records which these flags select from `sources`.
    pub fn selecting(global: GlobalArgs, flags: &SelectionArgs, sources: &InputArgs) -> Result<Driver> {
        Ok(Driver { selection: flags.resolve(sources)?, ..Driver::new(global) })
    }

    /// Returns the driver of `validate`, whose output is the list of problems.
    pub fn validating(global: GlobalArgs, style: Style, strictness: Strictness) -> Driver {
        Driver {
            purpose: Purpose::Validation,
            ..Driver::reporting(global, style, Channel::Stdout, strictness)
        }
    }

    /// Returns a driver that reports problems in this style, on this channel.
    pub fn reporting(global: GlobalArgs, style: Style, channel: Channel, strictness: Strictness) -> Driver {
        Driver {
            global,
            strictness,
            purpose: Purpose::Work,
            reporter: Reporter::new(&global, style, channel, strictness),
            selection: Selection::default(),
            needs: Vec::new(),
            game_flags: GameFlags::default(),
            summary: Summary::default(),
            book_has_bad_records: false,
            rejects: None,
            lossy: Lossy::Count,
            side_files: Vec::new(),
            emptiness: Emptiness::BySelection,
        }
    }

    /// Saves the records that are not valid to `path`, if there is one.
    pub fn keep_rejects(&mut self, path: Option<&Path>, guard: &PathGuard) -> Result<()> {
        if let Some(path) = path {
            let destination = Destination::open(Some(path), guard)?;
            self.rejects = Some(Copies::new(destination, Mixing::Allow, guard));
            self.side_files.push(path.display().to_string());
        }
        Ok(())
    }

    /// Looks for these tags in the selected records, so that a note can tell of any that none has.
    pub fn need_tags(&mut self, names: &[String]) {
        self.needs.extend(names.iter().cloned().map(Need::Tag));
    }

    /// Watches the flags that shape the output, so that a note can tell of any that changes nothing.
    pub fn watch_output_flags(&mut self, writing: &RecordFileArgs) {
        writing.add_game_flags(&mut self.game_flags);
        self.need_tags(&writing.tags);
    }

    /// Watches the flags that read the input in the same way. The selection must have been set.
    ///
    /// # Errors
    /// A flag among those that are watched so far is not for the game of `--game`.
    pub fn watch_input_flags(&mut self, detection: DetectionArgs) -> Result<()> {
        detection.add_game_flags(&mut self.game_flags);
        // A date that a test on tags has ruled out is not looked at, though it may have been settled.
        if self.selection.tags.is_empty() {
            self.needs.extend(detection.need());
        }
        self.game_flags.refuse_unless_for(GameSet::from_iter(detection.game))
    }

    /// Runs a job, and hands `take` its output in input order.
    ///
    /// This is compiled once for each job, so all that does not depend on the job is left to [`Monitor`].
    pub fn run<J: Job>(
        &mut self,
        input: OpenInputs,
        job: &J,
        mut take: impl FnMut(J::Output) -> Result<()>,
    ) -> Result<()> {
        let config = self.config();
        let mut monitor = Monitor::new(self, &input, &config);
        let mut result = Ok(());
        let mut accept = |output: BatchOutput<J::Output>, total: &Summary| {
            let BatchOutput { mut data, reports, rejects, tag_values, need_findings, .. } = output;
            let notes = job.take_notes(&mut data);
            let findings = Findings { reports, notes, rejects, tag_values, need_findings };
            result = monitor
                .accept(findings, total, &mut self.reporter, &mut self.rejects)
                .and_then(|()| take(data));
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        self.summary = run::run(input.units, self.global.jobs(), config, &self.selection, job, &mut accept);
        self.end_run(monitor, result)
    }

    /// Runs a job on inputs that will be read again, and so reports nothing. It stops if `take` fails.
    pub fn run_silently<J: Job>(
        &self,
        units: Units,
        job: &J,
        mut take: impl FnMut(J::Output) -> Result<()>,
    ) -> Result<()> {
        let config =
            RunConfig { keeps_rejects: false, problems_in_full: 0, needs: Arc::default(), ..self.config() };
        let mut result = Ok(());
        let mut accept = |output: BatchOutput<J::Output>, _: &Summary| {
            result = take(output.data);
            if result.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        run::run(units, self.global.jobs(), config, &self.selection, job, &mut accept);
        result
    }

    fn config(&self) -> RunConfig {
        RunConfig {
            strictness: self.strictness,
            purpose: self.purpose,
            keeps_rejects: self.rejects.is_some(),
            problems_in_full: self.reporter.problems_in_full(),
            limit: self.selection.limit,
            skip: self.selection.skip,
            needs: self.selection.needs().chain(self.needs.iter().cloned()).collect(),
        }
    }

    fn end_run(&mut self, monitor: Monitor, result: Result<()>) -> Result<()> {
        let notes = monitor.finish(&self.selection, &self.summary);
        result.map_err(|error| self.explain(error))?;
        self.reporter.notes(&notes);
        Ok(())
    }
}
