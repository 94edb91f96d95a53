//! `kifu repair`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::args::{Global, Sources};
use crate::cli::driver::{Driver, Feed};
use crate::cli::exit::Exit;
use crate::cli::report::{Channel, Style};
use crate::jobs::{Job, Mend};
use crate::output::{Copies, Destination, Mixing};
use crate::record::Strictness;
use crate::text::plural;

/// Mend the records that exactly one small change would make legal
///
/// The output is the input with only the mended moves changed. Each change is reported. Where several
/// changes would fit, none is made and they are listed.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu repair sheets.txt -o mended.txt
  echo f5d6c3d3d3c4 | kifu repair")]
pub struct Repair {
    /// Write to this file, which appears only when it is whole. .gz, .zst or .bz2 compresses
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    #[command(flatten)]
    sources: Sources,
}

impl Repair {
    pub fn run(self, global: Global) -> Result<Exit> {
        let out = Destination::open(self.output.as_deref(), &self.sources.guard())?;
        let mut copies = Copies::new(out, Mixing::RefuseAndKeepAll("repair takes text of one format"));
        let mut driver = Driver::reporting(global, Style::Short, Channel::Stderr, Strictness::Lenient);
        driver.run(Feed::open(&self.sources, Mend.batch_bytes()), &Mend, |emitted| {
            copies.push_all(&emitted, || true)
        })?;
        let mended = driver.tally.mended;
        driver.finish(|reporter| {
            if mended > 0 {
                reporter.note(&format!("repaired {}", plural(mended, "record")));
            }
            copies.finish()
        })
    }
}
