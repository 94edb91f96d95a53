//! `kifu filter`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::outlet::{KeepAll, Outlet};
use crate::cli::args::{Global, Sources, Writing};
use crate::cli::driver::{Driver, Feed};
use crate::cli::exit::Exit;
use crate::cli::selection::Selecting;
use crate::input::CHUNK_BYTES;

/// Copy the records that match, as they were written
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu filter games.pgn --player lindqvist --tag 'WhiteElo>=2400' -o strong.pgn
  kifu filter games.pgn --opening 'e4 c5 Nf3' --ending checkmate
  kifu filter wthor/ --opening f5d6c3 --since 2020 --to compact")]
pub struct Filter {
    #[command(flatten)]
    sources: Sources,

    #[command(flatten)]
    writing: Writing,

    /// Save the records that are not valid here, as they were written
    #[arg(long, value_name = "FILE")]
    rejects: Option<PathBuf>,

    #[command(flatten)]
    selecting: Selecting,
}

impl Filter {
    pub fn run(self, global: Global) -> Result<Exit> {
        let mut driver = Driver::new(global);
        driver.selection = self.selecting.resolve(self.sources.detection.game)?;
        let mut feed = Feed::open(&self.sources, CHUNK_BYTES);
        let outlet = Outlet::copying(&self.writing, &mut feed)?;
        driver.keep_rejects(self.rejects.as_deref(), self.writing.path(), &feed.inputs)?;
        outlet.drain(driver, feed, [None; 2], KeepAll)
    }
}
