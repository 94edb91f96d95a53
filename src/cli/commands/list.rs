//! `kifu list`.

use anyhow::Result;
use clap::Args;

use crate::cli::args::{GlobalArgs, InputArgs, refuse_repeated};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::rows::RowArgs;
use crate::cli::selection::SelectionArgs;
use crate::ops::list::Listing;
use crate::read::CHUNK_BYTES;
use crate::write::files::TableFile;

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
        refuse_repeated(Listing::column_names(&self.tags))?;
        let input = OpenInputs::open(&self.sources, CHUNK_BYTES);
        let mut driver = Driver::new(global);
        driver.selection = self.selecting.resolve(&self.sources)?;
        driver.watch_input_flags(self.sources.detection)?;
        driver.need_tags(&self.tags);
        let listing = Listing::new(&self.tags, self.writing.encoding()?);
        let out = self.writing.open(&input.inputs)?;
        let mut file = TableFile::new(listing.table.clone(), out)?;
        driver.run(input, &listing, |rows| Ok(file.push_encoded(&rows)?))?;
        driver.finish(|_| Ok(file.finish()?))
    }
}
