//! The beginning and the end of a run that searches: the time that it will take, and going on after a stop.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use clap::ArgMatches;
use indicatif::HumanDuration;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

use super::args::{GlobalArgs, InputArgs};
use super::driver::Driver;
use super::exit::Exit;
use super::report::{Channel, Reporter, Style};
use crate::model::Strictness;
use crate::ops::survey::{Solving, Survey, SurveyJob};
use crate::read::CHUNK_BYTES;
use crate::write::files::{HiddenFiles, Journal, RunId};

/// The user is told of a search that will take longer than this.
const LONG_SECONDS: f64 = 20.0;

/// These arguments change nothing in a run's work, so a run that goes on from another may differ in them.
const HARMLESS_ARGUMENTS: [&str; 5] = ["jobs", "quiet", "color", "output", "out_dir"];

/// Hashes kifu's version, the command and its arguments, in whatever order they were given.
pub fn command_hash(matches: &ArgMatches) -> u64 {
    let Some((command, arguments)) = matches.subcommand() else { return 0 };
    let mut described = Vec::new();
    for id in arguments.ids().map(|id| id.as_str()) {
        // A group of arguments has a name that begins with a capital, and lists them in the order that they were given.
        let is_group = id.starts_with(char::is_uppercase);
        if !is_group && !HARMLESS_ARGUMENTS.contains(&id) {
            let values = Vec::from_iter(arguments.get_raw(id).into_iter().flatten());
            described.push(format!("{id}={values:?}"));
        }
    }
    described.sort();
    xxh3_64(format!("{} {command} {described:?}", env!("CARGO_PKG_VERSION")).as_bytes())
}

/// Says how long solving takes, if that is long. `seconds` is the time that one core would take.
pub fn time_note(seconds: f64, solving: Solving, global: &GlobalArgs) -> Option<String> {
    let seconds = seconds / global.jobs().get() as f64;
    if seconds <= LONG_SECONDS {
        return None;
    }
    let time = HumanDuration(Duration::from_secs_f64(seconds));
    Some(format!("solving at {} empties will take roughly {time}", solving.empties()))
}

pub struct LongRun {
    global: GlobalArgs,
    solving: Solving,
    /// An input that can be read only once is not surveyed.
    survey: Option<Survey>,
    /// Only a run that writes to a file or a directory has a journal.
    pub journal: Option<Arc<Journal>>,
}

impl LongRun {
    /// Reads the driver's selection a first time, and opens a journal if the output has a place for one.
    pub fn begin(
        driver: &mut Driver,
        sources: &InputArgs,
        solving: Solving,
        place: Option<HiddenFiles>,
    ) -> Result<LongRun> {
        let survey = sources.can_be_read_twice().then(|| survey(driver, sources, solving));
        let mut run = LongRun { global: driver.global, solving, survey, journal: None };
        if let Some(place) = place {
            let journal = Journal::open(place, run.id())?;
            if let Some(greeting) = journal.greeting() {
                driver.reporter.note(&greeting);
            }
            run.journal = Some(Arc::new(journal));
        }
        driver.reporter.flush()?;
        Ok(run)
    }

    fn id(&self) -> RunId {
        // With no survey the input is not known, but a journal never answers for a record that it has not met.
        let input_hash = self.survey.as_ref().map_or(0, |survey| survey.input_hash);
        RunId(xxh3_64_with_seed(&input_hash.to_le_bytes(), self.global.command_hash))
    }

    /// Says how long the whole run takes, if that is long.
    pub fn warn_of_time(&self, reporter: &mut Reporter) -> Result<()> {
        let note = match &self.survey {
            Some(survey) => time_note(survey.seconds, self.solving, &self.global),
            None => time_note(1000.0 * self.solving.seconds_per_game(), self.solving, &self.global)
                .map(|note| format!("{note} for each 1,000 games")),
        };
        if let Some(note) = note {
            reporter.note(&note);
        }
        Ok(reporter.flush()?)
    }

    /// Takes the result of the run. If its output was written the journal goes, and otherwise the user is told of it.
    pub fn end(self, result: Result<Exit>) -> Result<Exit> {
        let Some(journal) = self.journal else { return result };
        if matches!(result, Ok(Exit::Good | Exit::BadRecords)) {
            journal.remove();
            return result;
        }
        let Some(farewell) = journal.farewell() else { return result };
        let mut reporter = Reporter::new(&self.global, Style::Text, Channel::Stderr, Strictness::Lenient);
        if let Err(error) = result {
            reporter.error(&format!("{error:#}"));
        }
        reporter.note_even_if_quiet(&farewell);
        Ok(Exit::Failed)
    }
}

fn survey(driver: &Driver, sources: &InputArgs, solving: Solving) -> Survey {
    let mut survey = Survey::default();
    driver.run_silently(sources.units(CHUNK_BYTES), &SurveyJob(solving), |records| survey.add(&records));
    survey
}
