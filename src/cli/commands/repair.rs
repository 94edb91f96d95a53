//! `kifu repair`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use crate::cli::args::{GlobalArgs, InputArgs};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::report::{Channel, Style};
use crate::formats::Boundaries;
use crate::model::Strictness;
use crate::ops::repair::RepairJob;
use crate::run::Job;
use crate::text::plural;
use crate::write::files::{Copies, Destination, Mixing, format_of};

/// Repair the records that exactly one small change would make legal
///
/// The output is the input with only the repaired moves changed. Each change is reported. Where several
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
    sources: InputArgs,
}

impl Repair {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let mut input = OpenInputs::open(&self.sources, RepairJob.batch_bytes());
        let out = Destination::open(self.output.as_deref(), &input.inputs)?;
        if let Some(own) =
            self.output.as_ref().and_then(|_| input.units.first_source().map(|source| source.format))
        {
            // A `.record` file may hold either kind of transcript.
            let name = if own.boundaries == Boundaries::Whitespace { "lines" } else { own.name };
            format_of(self.output.as_deref(), &[(name, ())])?;
        }
        let mut copies =
            Copies::new(out, Mixing::RefuseAndKeepAll("repair takes text of one format"), &input.inputs);
        let mut driver = Driver::reporting(global, Style::Short, Channel::Stderr, Strictness::Lenient);
        driver.run(input, &RepairJob, |encoded| Ok(copies.push_all(&encoded, || true)?))?;
        let repaired = driver.summary.repaired;
        driver.finish(|reporter| {
            if repaired > 0 {
                reporter.note(&format!("repaired {}", plural(repaired, "record")));
            }
            Ok(copies.finish()?)
        })
    }
}
