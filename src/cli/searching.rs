//! The flags of the commands that search, and the warning before a long search.

use std::io;
use std::time::Duration;

use clap::Args;
use clap::builder::RangedI64ValueParser;
use indicatif::HumanDuration;

use super::args::{GlobalArgs, InputArgs};
use super::driver::Driver;
use crate::read::CHUNK_BYTES;
use crate::run::Validate;
use crate::search::othello::{MOST_EMPTIES, usual_seconds};
use crate::search::{EngineOption, Settings};

/// The user is told of a search that will take longer than this.
const LONG_SECONDS: f64 = 20.0;

/// Returns a parser for a number of empty squares that the solver can take on.
pub fn empties_parser() -> RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(0..=i64::from(MOST_EMPTIES))
}

#[derive(Args, Clone)]
pub struct EngineArgs {
    /// A chess engine that speaks UCI, with any arguments. No shell runs it
    #[arg(long, value_name = "COMMAND")]
    pub engine: Option<String>,

    /// Set one of the engine's options
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = EngineOption::parse)]
    options: Vec<EngineOption>,
}

impl EngineArgs {
    pub fn settings(&self) -> Settings {
        Settings { engine: self.engine.clone(), options: self.options.clone(), ..Settings::default() }
    }
}

/// Says how long it takes to solve so many positions, if that is long.
pub fn time_note(solves: f64, empties: u32, global: &GlobalArgs) -> Option<String> {
    let seconds = solves * usual_seconds(empties) / global.jobs().get() as f64;
    if seconds <= LONG_SECONDS {
        return None;
    }
    let time = HumanDuration(Duration::from_secs_f64(seconds));
    Some(format!("solving at {empties} empties will take roughly {time}"))
}

/// Says how long a run will take, if that is long. It counts the records first, where it can.
pub fn warn_of_time(
    driver: &mut Driver,
    sources: &InputArgs,
    solves_per_record: f64,
    empties: u32,
    global: &GlobalArgs,
) -> io::Result<()> {
    if sources.can_be_read_twice() {
        let records = driver.run_silently(sources.units(CHUNK_BYTES), &Validate, drop).selected;
        if let Some(note) = time_note(solves_per_record * records as f64, empties, global) {
            driver.reporter.note(&note);
        }
    } else if let Some(note) = time_note(solves_per_record * 1000.0, empties, global) {
        driver.reporter.note(&format!("{note} for each 1,000 games"));
    }
    driver.reporter.flush()
}
