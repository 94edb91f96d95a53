//! `kifu convert`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use super::record_output::{KeepAll, RecordOutput};
use crate::cli::args::{GlobalArgs, InputArgs, OutputArgs};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::searching::{empties_parser, warn_of_time};
use crate::cli::selection::SelectionArgs;
use crate::formats;
use crate::ops::edits::Edits;
use crate::read::CHUNK_BYTES;
use crate::write::files::{Directory, Existing, Lossy, Split, stem_and_extension};

/// Write the valid records in another format, and report the others
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu convert games.txt --to lines
  kifu convert WTH_2024.wtb -o 2024.pgn.zst
  kifu convert games/ --to lines --out-dir record --split --rejects bad.txt")]
pub struct Convert {
    #[command(flatten)]
    sources: InputArgs,

    #[command(flatten)]
    writing: OutputArgs,

    /// Write a file for each input, in a tree like the input's
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    out_dir: Option<PathBuf>,

    /// With --out-dir, write a file for each record
    #[arg(long, requires = "out_dir", conflicts_with = "output")]
    split: bool,

    /// With --out-dir, replace files that exist
    #[arg(long, requires = "out_dir")]
    force: bool,

    /// Save the records that are not valid here, as they were written
    #[arg(long, value_name = "FILE")]
    rejects: Option<PathBuf>,

    /// Fail if the format cannot hold something
    #[arg(long)]
    lossless: bool,

    /// Solve Othello at so many empty squares, for WTHOR's theoretical score
    #[arg(long, value_name = "N", value_parser = empties_parser())]
    theoretical: Option<u32>,

    #[command(flatten)]
    selecting: SelectionArgs,
}

impl Convert {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let format = self
            .writing
            .format()?
            .or_else(|| formats::with_extension(&stem_and_extension(self.writing.path()?).1));
        let target = self.writing.target(
            format.context("say what to write, with --to FORMAT or with -o and a known extension")?,
        )?;
        let input = OpenInputs::open(&self.sources, if self.theoretical.is_some() { 1 } else { CHUNK_BYTES });
        let (inputs, lossy) =
            (input.inputs.clone(), if self.lossless { Lossy::Refuse } else { Lossy::Count });
        let mut driver = Driver::new(global);
        driver.lossy = lossy;
        driver.selection = self.selecting.resolve(self.sources.detection.game)?;
        let output = match &self.out_dir {
            Some(root) => {
                let split = if self.split { Split::ByRecord } else { Split::ByFile };
                let existing = if self.force { Existing::Replace } else { Existing::Refuse };
                RecordOutput::Directory(
                    Box::new(Directory::open(root, target.clone(), lossy, split, existing, inputs.clone())?),
                    target,
                )
            }
            None => RecordOutput::file(&self.writing, target, lossy, &inputs)?,
        };
        driver.keep_rejects(self.rejects.as_deref(), &inputs)?;
        if let Some(empties) = self.theoretical {
            warn_of_time(&mut driver, &self.sources, 1.0, empties, &global)?;
        }
        output.write_all(driver, input, Edits { theoretical: self.theoretical }, [None; 2], KeepAll)
    }
}
