//! `kifu explore`.

use std::io::Write;

use anyhow::{Result, anyhow};
use clap::Args;

use super::explore_on_screen::walk_on_screen;
use crate::cli::args::{CharsetArgs, GlobalArgs, InputArgs};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::rows::RowArgs;
use crate::cli::selection::SelectionArgs;
use crate::ops::explore::{Exploration, Explorer, ExplorerCounts, rows};
use crate::ops::select::LineQuery;
use crate::read::CHUNK_BYTES;
use crate::render::exploration;
use crate::run::Need;
use crate::table::Encoding;
use crate::text::changed_nothing;
use crate::write::files::{Destination, TableFile, Uncommitted};

/// Show what was played from a position, how often, and how it turned out
///
/// The position is the start, or that of --after or of --position. A record counts once, at its first
/// visit, by any order of moves. Othello is matched under the symmetries of the start.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu explore games.pgn --black Quell --after '1. e4 c5'
  kifu explore wthor/ --after f5d6c3 --since 2015 --step")]
pub struct Explore {
    /// The moves that lead to the position
    #[arg(long, value_name = "MOVES", allow_hyphen_values = true, conflicts_with = "position")]
    after: Option<String>,

    /// Walk the tree on the screen, with the arrow keys
    #[arg(long, conflicts_with_all = ["format", "output"])]
    step: bool,

    #[command(flatten)]
    charset: CharsetArgs,

    #[command(flatten)]
    sources: InputArgs,

    #[command(flatten)]
    writing: RowArgs,

    #[command(flatten)]
    selecting: SelectionArgs,
}

impl Explore {
    pub fn run(mut self, global: GlobalArgs) -> Result<Exit> {
        let explorer = self.explorer()?;
        let input = OpenInputs::open(&self.sources, CHUNK_BYTES);
        let mut driver = Driver::new(global);
        driver.selection = self.selecting.resolve(&self.sources)?;
        driver.watch_input_flags(self.sources.detection)?;
        driver.needs.push(Need::Ratings);
        if self.step {
            return walk_on_screen(driver, input, &explorer, self.charset.text_style(&global));
        }
        if self.charset.ascii {
            driver.reporter.note(&changed_nothing("--ascii", "only --step draws a board"));
        }

        let encoding = self.writing.encoding()?;
        let out = self.writing.open(&input.inputs)?;
        let mut counts = ExplorerCounts::default();
        driver.run(input, &explorer, |batch| {
            counts.merge(&batch);
            Ok(())
        })?;
        let explorations = explorer.explorations(&counts);
        driver.finish(|reporter| {
            if explorations.is_empty() {
                reporter.note("no selected record reaches the position");
            }
            write(&explorations, encoding, out)
        })
    }

    /// Returns an explorer of the position that the flags name. The last `--position` is then no longer a selection.
    fn explorer(&mut self) -> Result<Explorer> {
        if let Some(moves) = &self.after {
            let query = self.sources.in_game(|game| LineQuery::opening(moves, game));
            let query = query.map_err(|why| anyhow!("--after: {why}"))?;
            Ok(Explorer::at(&query))
        } else if let Some(position) = self.selecting.take_last_position() {
            let query = self.sources.in_game(|game| LineQuery::position(&position, game));
            let query = query.map_err(|why| anyhow!("--position: {why}"))?;
            Ok(Explorer::at(&query))
        } else {
            Ok(Explorer::at_start())
        }
    }
}

fn write(explorations: &[Exploration], encoding: Encoding, mut out: Destination) -> Result<Uncommitted> {
    if encoding == Encoding::Text {
        out.write_all(exploration::tables(explorations).as_bytes())?;
        return Ok(out.finish()?);
    }
    let table = rows::table(encoding);
    let encoded = rows::encode(&table, explorations);
    let mut file = TableFile::new(table, out)?;
    file.push_encoded(&encoded)?;
    Ok(file.finish()?)
}
