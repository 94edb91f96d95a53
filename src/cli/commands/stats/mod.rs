//! `kifu stats`.

mod columns;
mod machine;
mod table;

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use crate::cli::args::{GlobalArgs, InputArgs, one_of};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::selection::SelectionArgs;
use crate::ops::stats::{self, Basis, GroupKey, Totals};
use crate::run::Job;
use crate::write::files::{Destination, format_of};

/// Count the valid records: games, moves, winners and scores
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu stats games/
  kifu stats wthor/ --by player --top 10
  kifu stats games.pgn --by opening --opening 'e4 c5'
  kifu stats games.pgn --by year,tag:ECO --format csv")]
pub struct Stats {
    /// Give a row for each file, year, event, player, opening or tag:NAME
    #[arg(long, value_name = "KEY,...", value_delimiter = ',')]
    by: Vec<GroupKey>,

    /// The moves that make an opening [default: 2, or one more than --opening has]
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroUsize>,

    /// Show only the largest rows of each game [default: 50 in a table, all in CSV and JSON]
    #[arg(long, value_name = "N")]
    top: Option<usize>,

    /// Count the recorded result where there is one, or finished boards alone
    #[arg(long, default_value = "recorded", value_parser = one_of([("recorded".into(), Basis::Recorded), ("board".into(), Basis::Board)]))]
    outcome: Basis,

    /// How to print the counts [default: table, unless -o ends in .csv, .jsonl or .json]
    #[arg(long, value_enum)]
    format: Option<Layout>,

    /// Write to this file, which appears only when it is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    sources: InputArgs,

    #[command(flatten)]
    selecting: SelectionArgs,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Layout {
    /// With percentages and bars
    #[default]
    Table,
    Csv,
    /// JSON Lines
    Json,
}

impl Stats {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        ensure!(
            self.by.iter().enumerate().all(|(index, key)| !self.by[..index].contains(key)),
            "--by names a key twice"
        );
        let implied = format_of(self.output.as_deref(), &[("csv", Layout::Csv), ("jsonl", Layout::Json)])?;
        let format = self.format.or(implied).unwrap_or_default();
        let mut driver = Driver::new(global);
        driver.selection = self.selecting.resolve(self.sources.detection.game)?;
        let depth = self.depth.map_or(2.max(driver.selection.opening_len + 1), NonZeroUsize::get);
        let job = stats::Stats { keys: self.by, depth, basis: self.outcome };
        let mut out = Destination::open(self.output.as_deref(), &self.sources.guard())?;
        let mut totals = Totals::default();
        driver.run(OpenInputs::open(&self.sources, job.batch_bytes()), &job, |part| {
            totals.merge(part);
            Ok(())
        })?;

        let (top, has_records) = (
            self.top.unwrap_or(if format == Layout::Table { 50 } else { usize::MAX }),
            driver.summary.records > 0,
        );
        driver.finish(|reporter| {
            let mut games = totals.into_games().peekable();
            match format {
                Layout::Csv => machine::csv_header(&job.keys, &mut out)?,
                Layout::Table if has_records && games.peek().is_none() => {
                    writeln!(out, "no valid record was selected")?
                }
                _ => {}
            }
            while let Some((game, histograms, groups)) = games.next() {
                let shown = &groups[..top.min(groups.len())];
                let cut = (shown.len() < groups.len()).then(|| {
                    format!("the largest {} of {} rows; --top shows more", shown.len(), groups.len())
                });
                match format {
                    Layout::Csv => machine::csv(game, &job.keys, shown, &mut out)?,
                    Layout::Json => machine::json(game, &job.keys, shown, &mut out)?,
                    Layout::Table if job.keys.is_empty() => {
                        write!(out, "{}", table::overview(game, &groups[0].counts, &histograms))?
                    }
                    Layout::Table => write!(out, "{}", table::groups(game, &job.keys, &groups, shown.len()))?,
                }
                match (format, cut) {
                    (Layout::Table, cut) => {
                        cut.iter().try_for_each(|cut| writeln!(out, "({cut})"))?;
                        games.peek().iter().try_for_each(|_| writeln!(out))?;
                    }
                    (_, cut) => cut.iter().for_each(|cut| reporter.note(&format!("{}: {cut}", game.name()))),
                }
            }
            out.finish()
        })
    }
}
