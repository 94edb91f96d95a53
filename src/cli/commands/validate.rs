//! `kifu validate`.

use anyhow::Result;
use clap::Args;

use crate::cli::args::{Global, Sources};
use crate::cli::driver::{Driver, Feed};
use crate::cli::exit::Exit;
use crate::cli::report::{Channel, Style};
use crate::jobs::{self, Job};
use crate::record::Strictness;

/// Replay every record, and say where and why any is wrong
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu validate games/
  kifu validate month.pgn.zst --format json > problems.jsonl
  echo f5d6a1 | kifu validate")]
pub struct Validate {
    /// Also check capture marks, check marks and move numbers, and exit 1 on any warning
    #[arg(long)]
    strict: bool,

    /// How to print problems
    #[arg(long, value_enum, default_value_t)]
    format: Style,

    #[command(flatten)]
    sources: Sources,
}

impl Validate {
    pub fn run(self, global: Global) -> Result<Exit> {
        let strictness = if self.strict { Strictness::Strict } else { Strictness::Lenient };
        let mut driver = Driver::reporting(global, self.format, Channel::Stdout, strictness);
        driver.run(Feed::open(&self.sources, jobs::Validate.batch_bytes()), &jobs::Validate, Ok)?;
        let exit = driver.verdict()?;
        driver.reporter.summarise(&driver.tally)?;
        driver.reporter.flush()?;
        Ok(exit)
    }
}
