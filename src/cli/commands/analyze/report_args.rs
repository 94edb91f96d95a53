//! The flags that say what `kifu analyze` writes.

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, ValueEnum};

use crate::cli::args::{GlobalArgs, OutputArgs};
use crate::facts::PlayerQuery;
use crate::formats::{self, Format};
use crate::games::GameSet;
use crate::ops::analysis::HabitKey;
use crate::render::review::{PuzzleFile, ReportStyle, ReviewWriter};
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::run::Need;
use crate::write::Target;
use crate::write::files::{Destination, PathGuard, RecordWriter, format_of, stem_and_extension};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum ReportFormat {
    Text,
    Json,
}

/// The content of the main output.
#[derive(Clone, Copy)]
pub enum Content {
    Report(ReportFormat),
    AnnotatedRecords(&'static Format),
}

#[derive(Args)]
pub struct ReportArgs {
    #[arg(long, value_name = "KEY", conflicts_with = "to")]
    #[arg(help = format!("Only sum the moves: by {}", HabitKey::NAMES))]
    by: Option<HabitKey>,

    /// Write each mistake and blunder to this file too, as an exercise [default format: pgn]
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,

    /// A report for people, or JSON Lines. --to writes the annotated records instead [default: text]
    #[arg(long, value_enum, conflicts_with = "to")]
    format: Option<ReportFormat>,
}

impl ReportArgs {
    /// Returns the fact that `--by` reads, if that is one which may be absent or unreadable.
    pub fn need(&self) -> Option<Need> {
        self.by.as_ref()?.need()
    }

    pub fn puzzles_name(&self) -> Option<String> {
        self.puzzles.as_ref().map(|path| path.display().to_string())
    }

    /// Refuses a file for the puzzles whose format can hold none of these games.
    pub fn refuse_unless_for(&self, games: GameSet) -> Result<()> {
        let (Some(path), Some(first_game)) = (&self.puzzles, games.iter().next()) else { return Ok(()) };
        let format = puzzle_format(path)?;
        ensure!(
            games.iter().any(|game| format.holds(game)),
            "--puzzles: {} cannot hold a game of {}; a file named .jsonl holds every game",
            format.name,
            first_game.title()
        );
        Ok(())
    }

    pub fn is_report_on_each_record(&self, content: Content) -> bool {
        self.by.is_none() && matches!(content, Content::Report(_))
    }

    /// Works out from the flags, or else from the output's name, what is to be written.
    pub fn content(&self, writing: &OutputArgs) -> Result<Content> {
        if let Some(format) = self.format {
            return Ok(Content::Report(format));
        }
        if writing.to.is_none() {
            let (_, extension) = writing.path().map(stem_and_extension).unwrap_or_default();
            match extension.as_str() {
                "" | "txt" => return Ok(Content::Report(ReportFormat::Text)),
                "json" => return Ok(Content::Report(ReportFormat::Json)),
                "jsonl" | "ndjson" if self.by.is_some() => return Ok(Content::Report(ReportFormat::Json)),
                _ => {}
            }
        }
        Ok(writing.format()?.map_or(Content::Report(ReportFormat::Text), Content::AnnotatedRecords))
    }

    /// Opens the outputs. `player` is the one that is selected, if just one is.
    pub fn writer(
        &self,
        content: Content,
        writing: &OutputArgs,
        player: Option<PlayerQuery>,
        global: &GlobalArgs,
        inputs: &PathGuard,
    ) -> Result<ReviewWriter> {
        let mut writer = match content {
            Content::AnnotatedRecords(format) => {
                let name = format.name;
                ensure!(
                    self.by.is_none(),
                    "--by writes a table or JSON, but the name after -o asks for {name}"
                );
                let target = writing.target(format)?;
                let out = Destination::open(writing.path(), inputs)?;
                ReviewWriter::of_records(RecordWriter::new(out, target)?, player)
            }
            Content::Report(format) => {
                ensure!(!writing.has_format_options(), "--notation and --tags apply only with --to");
                let style = report_style(format, writing.path(), global);
                let out = Destination::open(writing.path(), inputs)?;
                match self.by.clone() {
                    Some(key) => ReviewWriter::of_groups(out, style, key, player),
                    None => ReviewWriter::of_reports(out, style, player),
                }
            }
        };
        if let Some(path) = &self.puzzles {
            writer.add_puzzles(open_puzzles(path, inputs)?);
        }
        Ok(writer)
    }
}

fn report_style(format: ReportFormat, path: Option<&Path>, global: &GlobalArgs) -> ReportStyle {
    if format == ReportFormat::Json {
        return ReportStyle::Rows;
    }
    let colour_mode =
        if path.is_some() { ColourMode::Plain } else { global.color.colour_mode(&io::stdout()) };
    ReportStyle::Text(TextStyle { colour_mode, charset: Charset::Unicode })
}

/// Returns the format that the name of the puzzles' file asks for, or else PGN.
fn puzzle_format(path: &Path) -> Result<&'static Format> {
    let by_name = Vec::from_iter(formats::written().map(|format| (format.name, format)));
    Ok(format_of(Some(path), &by_name)?.unwrap_or(&formats::by_name::PGN))
}

fn open_puzzles(path: &Path, inputs: &PathGuard) -> Result<PuzzleFile> {
    let format = puzzle_format(path)?;
    let target = Target::new(format).with_context(|| format!("kifu does not write {}", format.name))?;
    let out = Destination::open(Some(path), inputs)?;
    Ok(PuzzleFile::new(RecordWriter::new(out, target)?, path.display().to_string()))
}
