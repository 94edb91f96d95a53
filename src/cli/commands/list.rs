//! `kifu list`.

use anyhow::Result;
use clap::Args;

use crate::cli::args::{GlobalArgs, InputArgs, refuse_repeated};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::rows::{RowArgs, Rows};
use crate::cli::selection::SelectionArgs;
use crate::ops::list::Listing;
use crate::read::CHUNK_BYTES;

/// Give a row for each record: players, result, date, event and opening
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu list games.pgn --player Quell --since 2020
  kifu list wthor/ --opening tiger --tags TheoreticalScore -o tiger.csv")]
pub struct List {
    /// More tags to give columns
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    tags: Vec<String>,

    #[command(flatten)]
    sources: InputArgs,

    #[command(flatten)]
    writing: RowArgs,

    #[command(flatten)]
    selecting: SelectionArgs,
}

impl List {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let names = Vec::from_iter(Listing::COLUMNS.into_iter().chain(self.tags.iter().map(String::as_str)));
        refuse_repeated(names.iter().copied())?;
        let (input, mut driver) = (OpenInputs::open(&self.sources, CHUNK_BYTES), Driver::new(global));
        driver.selection = self.selecting.resolve(&self.sources)?;
        let mut rows = Rows::new(self.writing.layout()?, names, self.writing.open(&input.inputs)?)?;
        driver.run(input, &Listing { tags: self.tags }, |found| {
            found.into_iter().try_for_each(|row| rows.push(row))
        })?;
        driver.finish(|_| rows.finish())
    }
}
