//! `kifu stats`.

mod columns;
mod machine;
mod order;

use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::{Result, ensure};
use clap::Args;

use crate::cli::args::{GlobalArgs, InputArgs, one_of};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::rows::RowArgs;
use crate::cli::selection::SelectionArgs;
use crate::facts::NameQuery;
use crate::ops::stats::{self, Audience, Basis, GroupKey, Totals};
use crate::render::stats::{crosstable, table};
use crate::run::Job;
use crate::table::{Encoding, TableWriter};

/// Count the valid records: games, moves, winners and scores
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu stats games/
  kifu stats wthor/ --by player --top 10
  kifu stats games.pgn --by opening --opening 'e4 c5'
  kifu stats games.pgn --by year,tag:ECO --format csv")]
pub struct Stats {
    /// Give a row for each file, year, event, player, opening, eco, opening_name, speed or tag:NAME
    #[arg(long, value_name = "KEY,...", value_delimiter = ',')]
    by: Vec<GroupKey>,

    /// Order the rows by this column of the CSV: keys rising, and counts falling
    #[arg(long, value_name = "COLUMN")]
    sort: Option<String>,

    /// Show each player's points against each other player
    #[arg(long, conflicts_with = "by")]
    crosstable: bool,

    /// The moves that make an opening [default: 2, or one more than --opening has]
    #[arg(long, value_name = "N")]
    depth: Option<NonZeroUsize>,

    /// Show only the first rows of each game [default: 50 in a table, all in CSV and JSON]
    #[arg(long, value_name = "N")]
    top: Option<usize>,

    /// Count the recorded result where there is one, or finished boards alone
    #[arg(long, default_value = "recorded", value_parser = one_of([("recorded".into(), Basis::Recorded), ("board".into(), Basis::Board)]))]
    outcome: Basis,

    #[command(flatten)]
    sources: InputArgs,

    #[command(flatten)]
    writing: RowArgs,

    #[command(flatten)]
    selecting: SelectionArgs,
}

impl Stats {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        ensure!(
            self.by.iter().enumerate().all(|(index, key)| !self.by[..index].contains(key)),
            "--by names a key twice"
        );
        let format = self.writing.encoding()?;
        let keys = if self.crosstable { vec![GroupKey::Player, GroupKey::Opponent] } else { self.by };
        let sort = self.sort.map(|name| order::column_named(&name, &keys)).transpose()?;
        let audience = if format == Encoding::Text { Audience::People } else { Audience::Programs };
        let player =
            self.selecting.only_player().filter(|_| audience == Audience::People).map(NameQuery::new);
        let mut driver = Driver::new(global);
        driver.selection = self.selecting.resolve(&self.sources)?;
        let depth = self.depth.map_or(2.max(driver.selection.opening_len + 1), NonZeroUsize::get);
        let job = stats::Stats { keys, depth, basis: self.outcome, audience, player };
        let mut out = self.writing.open(&self.sources.guard())?;
        let mut totals = Totals::default();
        driver.run(OpenInputs::open(&self.sources, job.batch_bytes()), &job, |part| {
            totals.merge(part);
            Ok(())
        })?;

        let (top, has_records) = (
            self.top.unwrap_or(if format == Encoding::Text { 50 } else { usize::MAX }),
            driver.summary.records > 0,
        );
        driver.finish(|reporter| {
            let mut games = totals.into_games().peekable();
            let columns = columns::table(&job.keys, format);
            let mut writer = TableWriter::new(&columns, &mut out)?;
            if format == Encoding::Text && has_records && games.peek().is_none() {
                writeln!(out, "no valid record was selected")?;
            }
            while let Some((game, histograms, mut groups)) = games.next() {
                if self.crosstable && audience == Audience::People {
                    write!(out, "{}", crosstable::crosstable(game, &groups, top))?;
                    continue;
                }
                match sort {
                    Some(column) => order::sort_by_column(game, &job.keys, &mut groups, column),
                    None if audience == Audience::People => order::sort_for_people(&job.keys, &mut groups),
                    None => {}
                }
                let shown = &groups[..top.min(groups.len())];
                let cut = (shown.len() < groups.len())
                    .then(|| format!("the first {} of {} rows; --top shows more", shown.len(), groups.len()));
                match format {
                    Encoding::Csv | Encoding::Json | Encoding::Parquet => {
                        writer.push(&machine::rows(&columns, game, &job.keys, shown), &mut out)?
                    }
                    Encoding::Text if job.keys.is_empty() => {
                        write!(out, "{}", table::overview(game, &groups[0].counts, &histograms))?
                    }
                    Encoding::Text => {
                        write!(out, "{}", table::groups(game, &job.keys, &groups, shown.len()))?
                    }
                }
                match (format, cut) {
                    (Encoding::Text, cut) => {
                        cut.iter().try_for_each(|cut| writeln!(out, "({cut})"))?;
                        games.peek().iter().try_for_each(|_| writeln!(out))?;
                    }
                    (_, cut) => cut.iter().for_each(|cut| reporter.note(&format!("{}: {cut}", game.name()))),
                }
            }
            writer.finish(&mut out)?;
            Ok(out.finish()?)
        })
    }
}
