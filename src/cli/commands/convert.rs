//! `kifu convert`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::record_output::{KeepAll, RecordOutput};
use crate::cli::args::{GlobalArgs, InputArgs, OutputArgs};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::editing::EditArgs;
use crate::cli::exit::Exit;
use crate::cli::searching::warn_of_time;
use crate::cli::selection::SelectionArgs;
use crate::formats;
use crate::ops::arrange::{Arrangement, SortKey};
use crate::ops::emit::Emit;
use crate::ops::stats::{Audience, Basis, GroupKey, Stats};
use crate::read::CHUNK_BYTES;
use crate::write::files::{Directory, Existing, Lossy, Naming, Split, stem_and_extension};

/// Write the valid records in another format, and report the others
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu convert games.txt --to lines
  kifu convert WTH_2024.wtb -o 2024.pgn.zst
  kifu convert club/ --fix results,dates --strip all --add-opening --sort date,round -o club.pgn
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
    #[arg(long, requires = "out_dir", conflicts_with_all = ["output", "sort"], group = "splitting")]
    split: bool,

    /// With --out-dir, write a file for each value of a key of `stats --by`, such as year or player
    #[arg(long, value_name = "KEY", requires = "out_dir", conflicts_with = "output", group = "splitting")]
    split_by: Option<GroupKey>,

    /// With --out-dir, write a file for each so many records
    #[arg(long, value_name = "N", requires = "out_dir", conflicts_with = "output", group = "splitting")]
    split_every: Option<std::num::NonZeroU64>,

    /// Order the records by date, round, event, white, black, moves or tag:NAME
    #[arg(long, value_name = "KEY,...", value_delimiter = ',')]
    sort: Vec<SortKey>,

    /// With --out-dir, replace files that exist
    #[arg(long, requires = "out_dir")]
    force: bool,

    /// Save the records that are not valid here, as they were written
    #[arg(long, value_name = "FILE")]
    rejects: Option<PathBuf>,

    /// Fail if the format cannot hold something
    #[arg(long)]
    lossless: bool,

    #[command(flatten)]
    editing: EditArgs,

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
        let theoretical = self.editing.theoretical;
        let mut input = OpenInputs::open(&self.sources, if theoretical.is_some() { 1 } else { CHUNK_BYTES });
        input.inputs.inputs.extend(self.editing.rename.clone());
        let naming = self
            .split_every
            .map(|each| Naming::ByCount { each, written: 0 })
            .or(self.split_by.as_ref().map(|_| Naming::by_label()));
        ensure!(
            self.out_dir.is_none() || self.sort.is_empty() || naming.is_some(),
            "with --out-dir, --sort needs --split-by or --split-every"
        );
        let groups = self.split_by.map(|key| Stats {
            keys: vec![key],
            depth: 2,
            basis: Basis::Recorded,
            audience: Audience::Programs,
            player: None,
        });
        let job = Emit {
            edits: self.editing.resolve()?,
            arrangement: Arrangement { groups, sort: self.sort },
            ..Emit::default()
        };
        let (inputs, lossy) =
            (input.inputs.clone(), if self.lossless { Lossy::Refuse } else { Lossy::Count });
        let mut driver = Driver::new(global);
        driver.lossy = lossy;
        driver.selection = self.selecting.resolve(&self.sources)?;
        let output = match &self.out_dir {
            Some(root) => {
                let split = match naming {
                    Some(_) => Split::Name,
                    None if self.split => Split::Record,
                    None => Split::File,
                };
                let existing = if self.force { Existing::Replace } else { Existing::Refuse };
                RecordOutput::Directory(
                    Box::new(Directory::open(root, target.clone(), lossy, split, existing, inputs.clone())?),
                    target,
                    naming,
                )
            }
            None => RecordOutput::file(&self.writing, target, lossy, &inputs)?,
        };
        driver.keep_rejects(self.rejects.as_deref(), &inputs)?;
        if let Some(empties) = theoretical {
            warn_of_time(&mut driver, &self.sources, 1.0, empties, &global)?;
        }
        output.write_all(driver, input, job, KeepAll)
    }
}
