//! The flags of the commands that search.

use clap::Args;
use clap::builder::RangedI64ValueParser;

use crate::search::othello::MOST_EMPTIES;
use crate::search::{EngineOption, Settings};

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
