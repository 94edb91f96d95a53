//! `kifu convert`.

use std::num::NonZeroU64;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::TypedValueParser;

use super::record_output::write_all;
use crate::cli::args::{EditArgs, GlobalArgs, InputArgs, OutputArgs, one_of};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::long_run::LongRun;
use crate::cli::selection::SelectionArgs;
use crate::formats::{self, Format};
use crate::ops::arrange::Arrangement;
use crate::ops::edits::Strip;
use crate::ops::emit::{Emit, EmitWriter};
use crate::ops::sort::SortKey;
use crate::ops::stats::GroupKey;
use crate::ops::survey::Solving;
use crate::ops::variations::Variations;
use crate::read::CHUNK_BYTES;
use crate::search::Settings;
use crate::text::changed_nothing;
use crate::write::Target;
use crate::write::files::{
    Destination, DirectoryOptions, Existing, HiddenFiles, Lossy, RecordOutput, Split, compression_of,
    stem_and_extension,
};

/// Write the valid records in another format, and report the others
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu convert WTH_2024.wtb -o 2024.pgn
  kifu convert club/ --strip all --sort date,round -o club.pgn
  kifu convert games.txt --to lines
  kifu convert lines.txt --variations merge -o repertoire.pgn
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
    split_every: Option<NonZeroU64>,

    /// Order the records by date, round, event, white, black, moves (or plies) or tag:NAME, each rising unless :desc follows it
    #[arg(long, value_name = "KEY,...", value_delimiter = ',')]
    sort: Vec<SortKey>,

    /// Merge the records that share a start into one with variations, or split each into its lines
    #[arg(long, value_name = "HOW", value_parser = variation_names(), ignore_case = true)]
    variations: Option<Variations>,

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

fn variation_names() -> impl TypedValueParser<Value = Variations> {
    one_of([("merge".into(), Variations::Merge), ("split".into(), Variations::Split)])
}

impl Convert {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let format =
            self.format()?.context("say what to write, with --to FORMAT or with -o and a known extension")?;
        let target = self.writing.file.target(format)?;
        if self.variations == Some(Variations::Merge) {
            self.check_merging(&target)?;
        }
        let input = self.open_inputs();
        let guard = &input.inputs;
        let directory = self.directory_options()?;
        let theoretical = self.editing.theoretical();
        let edits = self.editing.resolve(self.sources.detection.game)?;
        let strips_variations = edits.as_ref().is_some_and(|edits| edits.strip.contains(&Strip::Variations));
        ensure!(
            !strips_variations || self.variations != Some(Variations::Split),
            "--variations split leaves no variations for --strip to remove; give just one of the two"
        );
        let lossy = if self.lossless { Lossy::Refuse } else { Lossy::Count };

        let mut driver = Driver::selecting(global, &self.selecting, &self.sources)?;
        driver.lossy = lossy;
        driver.watch_output_flags(&self.writing.file);
        driver.watch_input_flags(self.sources.detection)?;
        if self.force && directory.is_none() {
            driver
                .reporter
                .note(&changed_nothing("--force", "it is for --out-dir, and -o always replaces its file"));
        }
        let output = match &directory {
            Some(options) => RecordOutput::directory(options, target, lossy, guard)?,
            None => {
                RecordOutput::file(Destination::open(self.writing.file.path(), guard)?, target, lossy, guard)?
            }
        };
        driver.keep_rejects(self.rejects.as_deref(), guard)?;

        let mut job = Emit::for_output(&output);
        job.edits = edits;
        job.variations = self.variations;
        job.arrangement = Arrangement::new(self.split_by, self.sort);
        let writer = EmitWriter::new(&job, output, None)?;
        let Some(theoretical) = theoretical else { return write_all(writer, driver, input, &job) };

        let hidden_files = match &self.out_dir {
            Some(root) => Some(HiddenFiles::of_directory(root, &guard.inputs)),
            None => self.writing.file.path().and_then(HiddenFiles::of_output),
        };
        let solving = Solving::Theoretical(theoretical);
        let long_run = LongRun::begin(&mut driver, &self.sources, Some(solving), hidden_files)?;
        long_run.run(Settings::default(), |settings| {
            job.search_settings = settings;
            write_all(writer, driver, input, &job)
        })
    }

    /// Returns the format that the flags ask for, or else the usual one for the output's extension, such as `.txt`.
    fn format(&self) -> Result<Option<&'static Format>> {
        if let Some(format) = self.writing.format()? {
            return Ok(Some(format));
        }
        let Some(path) = self.writing.file.path() else { return Ok(None) };
        // A compression that kifu does not write would hide the extension, so it is the first thing to report.
        compression_of(path)?;
        let (_, extension) = stem_and_extension(path);
        Ok(formats::with_extension(&extension))
    }

    /// Refuses the flags that cannot go with `--variations merge`.
    fn check_merging(&self, target: &Target) -> Result<()> {
        ensure!(
            target.writing.has_variations,
            "{} has no room for variations, so --variations merge needs pgn, sgf or jsonl",
            target.format.name
        );
        ensure!(
            self.out_dir.is_none(),
            "--variations merge writes one file, so it takes -o and not --out-dir"
        );
        ensure!(
            self.sort.is_empty(),
            "--variations merge takes the records in input order; sort them first, with another convert"
        );
        Ok(())
    }

    fn open_inputs(&self) -> OpenInputs {
        // Records that are solved are read one at a time, so that the threads can share them out.
        let chunk_bytes = if self.editing.theoretical().is_some() { 1 } else { CHUNK_BYTES };
        let mut input = OpenInputs::open(&self.sources, chunk_bytes);
        // The file of new names must not be overwritten either.
        if let Some(path) = &self.editing.rename {
            input.inputs.inputs.push(path.clone());
        }
        input
    }

    /// Returns the way to fill the directory of `--out-dir`, if that is given.
    fn directory_options(&self) -> Result<Option<DirectoryOptions>> {
        let Some(root) = self.out_dir.clone() else { return Ok(None) };
        let split = if let Some(each) = self.split_every {
            Split::Every(each)
        } else if self.split_by.is_some() {
            Split::PerLabel
        } else {
            ensure!(self.sort.is_empty(), "with --out-dir, --sort needs --split-by or --split-every");
            if self.split { Split::PerRecord } else { Split::PerInput }
        };
        let existing = if self.force { Existing::Replace } else { Existing::Refuse };
        Ok(Some(DirectoryOptions { root, split, existing }))
    }
}
