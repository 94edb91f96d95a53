//! The flags of the commands that search, and the warning before a long search.

use clap::Args;

use super::args::{GlobalArgs, InputArgs};
use super::driver::Driver;
use crate::read::CHUNK_BYTES;
use crate::run::Validate;
use crate::search::othello::{MOST_EMPTIES, usual_seconds};
use crate::search::{EngineOption, Settings};

pub fn empties_parser() -> clap::builder::RangedI64ValueParser<u32> {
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
    let time = indicatif::HumanDuration(std::time::Duration::from_secs_f64(seconds));
    (seconds > 20.0).then(|| format!("solving at {empties} empties will take roughly {time}"))
}

/// Before a run that solves `solves` positions of each record, counts the records and says how long it will take.
pub fn warn_of_time(
    driver: &mut Driver,
    sources: &InputArgs,
    solves: f64,
    empties: u32,
    global: &GlobalArgs,
) -> std::io::Result<()> {
    let can_be_read_twice = sources.guard().inputs.iter().all(|path| path.is_file() || path.is_dir());
    let note = if can_be_read_twice {
        let summary = driver.run_silently(sources.units(CHUNK_BYTES), &Validate, drop);
        time_note(solves * summary.selected as f64, empties, global)
    } else {
        time_note(solves * 1000.0, empties, global).map(|note| note + " for each 1,000 games")
    };
    note.inspect(|note| driver.reporter.note(note));
    driver.reporter.flush()
}
