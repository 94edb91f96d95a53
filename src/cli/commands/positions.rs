//! `kifu positions`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::args::{GlobalArgs, InputArgs, one_of};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::searching::{empties_parser, warn_of_time};
use crate::cli::selection::SelectionArgs;
use crate::ops;
use crate::ops::identity::DigestSet;
use crate::ops::positions::RowFormat;
use crate::run::Job;
use crate::write::files::{Destination, format_of};

/// Write a row for each move, with the position before it
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu positions games.pgn --tag 'WhiteElo>=2400' -o train.csv
  kifu positions wthor/ --unique --format json")]
pub struct Positions {
    /// Keep the first row of each position only, ignoring move counters
    #[arg(long)]
    unique: bool,

    /// Add the exact value and a best move of Othello's positions with at most so many empty squares
    #[arg(long, value_name = "N", value_parser = empties_parser())]
    solve: Option<u32>,

    /// CSV or JSON Lines [default: csv, unless -o ends in .jsonl or .json]
    #[arg(long, value_parser = one_of([("csv".into(), RowFormat::Csv), ("json".into(), RowFormat::Json)]))]
    format: Option<RowFormat>,

    /// Write to this file, which appears only when it is whole. .gz, .zst or .bz2 compresses
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    sources: InputArgs,

    #[command(flatten)]
    selecting: SelectionArgs,
}

impl Positions {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let implied =
            format_of(self.output.as_deref(), &[("csv", RowFormat::Csv), ("jsonl", RowFormat::Json)])?;
        let format = self.format.or(implied).unwrap_or(RowFormat::Csv);
        let job = ops::positions::Positions { format, is_keyed: self.unique, solved_empties: self.solve };
        let mut driver = Driver::new(global);
        driver.selection = self.selecting.resolve(&self.sources)?;
        let mut out = Destination::open(self.output.as_deref(), &self.sources.guard())?;
        if let Some(empties) = self.solve {
            warn_of_time(&mut driver, &self.sources, 2.0, empties, &global)?;
        }
        out.write_all(job.header().as_bytes())?;
        let mut seen = DigestSet::default();
        driver.run(OpenInputs::open(&self.sources, job.batch_bytes()), &job, |rows| {
            let mut kept =
                rows.segments().filter(|(segment, _)| !self.unique || seen.insert(segment.keys[0]));
            Ok(kept.try_for_each(|(_, row)| out.write_all(row))?)
        })?;
        driver.finish(|_| out.finish())
    }
}
