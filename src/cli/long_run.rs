//! The beginning and the end of a run that searches: the time that it will take, and going on after a stop.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use indicatif::HumanDuration;
use xxhash_rust::xxh3::xxh3_64_with_seed;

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

/// Says how long solving takes, if that is long. `seconds` is the time that one core would take.
pub fn time_note(seconds: f64, solving: Solving, global: &GlobalArgs) -> Option<String> {
    let seconds = seconds / global.jobs().get() as f64;
    if seconds <= LONG_SECONDS {
        return None;
    }
    let time = HumanDuration(Duration::from_secs_f64(seconds));
    Some(format!("solving at {} empties will take roughly {time} in all", solving.empties()))
}

pub struct LongRun {
    global: GlobalArgs,
    solving: Solving,
    /// An input that can be read only once is not surveyed.
    survey: Option<Survey>,
    /// Only a run that writes to a file or a directory has a journal.
    journal: Option<Arc<Journal>>,
}

impl LongRun {
    /// Reads the driver's selection a first time, and opens a journal if the output has a place for one.
    pub fn begin(
        driver: &mut Driver,
        sources: &InputArgs,
        solving: Solving,
        place: Option<HiddenFiles>,
    ) -> Result<LongRun> {
        let survey = if sources.can_be_read_twice() { Some(survey(driver, sources, solving)?) } else { None };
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
        RunId(xxh3_64_with_seed(&input_hash.to_le_bytes(), self.global.command_hash.0))
    }

    /// Says how long the whole run takes, if that is long.
    pub fn warn_of_time(&self, reporter: &mut Reporter) -> Result<()> {
        let note = match &self.survey {
            Some(survey) => time_note(survey.seconds, self.solving, &self.global),
            None => time_note(1000.0 * self.solving.seconds_per_game(), self.solving, &self.global)
                .map(|note| format!("{note}, for each 1,000 games")),
        };
        if let Some(note) = note {
            reporter.note(&note);
        }
        Ok(reporter.flush()?)
    }

    /// Does the work, with the journal. If the output is written the journal goes, and otherwise the user is told of it.
    pub fn run(self, work: impl FnOnce(Option<Arc<Journal>>) -> Result<Exit>) -> Result<Exit> {
        let result = work(self.journal.clone());
        let Some(journal) = self.journal else { return result };
        let mut reporter = Reporter::new(&self.global, Style::Text, Channel::Stderr, Strictness::Lenient);
        if matches!(result, Ok(Exit::Good | Exit::BadRecords)) {
            if let Some(note) = journal.note_on_unused_work() {
                reporter.note(&note);
            }
            journal.remove();
            return result;
        }
        let Some(farewell) = journal.farewell() else { return result };
        if let Err(error) = result {
            reporter.error(&format!("{error:#}"));
        }
        reporter.note_even_if_quiet(&farewell);
        Ok(Exit::Failed)
    }
}

fn survey(driver: &Driver, sources: &InputArgs, solving: Solving) -> Result<Survey> {
    let mut survey = Survey::default();
    driver.run_silently(sources.units(CHUNK_BYTES), &SurveyJob(solving), |records| {
        survey.add(&records);
        Ok(())
    })?;
    Ok(survey)
}
