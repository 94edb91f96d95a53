//! `kifu analyze`.

mod search_args;

use std::io;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use self::search_args::SearchArgs;
use crate::cli::args::{GlobalArgs, InputArgs, OutputArgs};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::long_run::{LongRun, time_note};
use crate::cli::report::{Measure, Progress};
use crate::cli::selection::SelectionArgs;
use crate::ops::analysis::{Analyst, Reviewer, Update};
use crate::ops::survey::Solving;
use crate::read::CHUNK_BYTES;
use crate::render::review::ReviewWriter;
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::run::{Collect, Need};
use crate::search::Settings;
use crate::write::files::{Destination, HiddenFiles, PathGuard, RecordWriter, stem_and_extension};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum ReportFormat {
    Text,
    Json,
}

/// Say where a game was won and lost
///
/// Othello is solved exactly in the endgame and estimated before it. Chess uses --engine, or else
/// the record's own evaluations, or else Stockfish. 2048 is searched by expectimax.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu analyze game.txt
  kifu analyze games.pgn --player Kit --engine stockfish -o annotated.pgn
  kifu analyze WTH_2024.wtb --empties 16 --format json")]
pub struct Analyze {
    #[command(flatten)]
    searching: SearchArgs,

    /// A report for people, or JSON Lines. --to writes the annotated records instead [default: text]
    #[arg(long, value_enum, conflicts_with = "to")]
    format: Option<ReportFormat>,

    #[command(flatten)]
    sources: InputArgs,

    #[command(flatten)]
    writing: OutputArgs,

    #[command(flatten)]
    selecting: SelectionArgs,
}

impl Analyze {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let input = OpenInputs::open(&self.sources, CHUNK_BYTES);
        let mut driver = Driver::new(global);
        driver.selection = self.selecting.clone().resolve(&self.sources)?;
        driver.watch_output_flags(&self.writing);
        self.searching.add_game_flags(&mut driver.game_flags);
        driver.watch_input_flags(self.sources.detection)?;
        let writer = self.writer(&global, &input.inputs)?;
        let settings = self.searching.settings();
        let Some(hidden_files) = self.writing.path().and_then(HiddenFiles::of_output) else {
            return self.review(&settings, driver, input, writer);
        };
        let solving = Solving::Endgames(settings.solved_empties());
        let long_run = LongRun::begin(&mut driver, &self.sources, solving, Some(hidden_files))?;
        long_run.run(|journal| self.review(&Settings { journal, ..settings }, driver, input, writer))
    }

    fn review(
        &self,
        settings: &Settings,
        mut driver: Driver,
        input: OpenInputs,
        mut writer: ReviewWriter,
    ) -> Result<Exit> {
        let global = driver.global;
        let inputs = input.inputs.clone();
        let analyst = Analyst::new(settings, global.jobs());
        if analyst.uses_recorded() {
            driver.needs.push(Need::Evaluations);
        }
        let mut reviewer = Reviewer::new(analyst);

        driver.run(input, &Collect, |records| {
            reviewer.hold(records);
            if reviewer.is_full() {
                review_held(&mut reviewer, &mut writer, &global)?;
            }
            Ok(())
        })?;
        let solving = Solving::Endgames(settings.solved_empties());
        let seconds = solving.seconds_for_all(reviewer.held());
        // All but a very long input has been read whole before any search, so its games are known in time.
        if !reviewer.has_begun() {
            driver.game_flags.refuse_unless_for(driver.summary.games)?;
            let solves_nothing = seconds == 0.0 && !reviewer.held().is_empty();
            if solves_nothing && settings.empties.is_some_and(|empties| empties > 0) {
                driver.reporter.note("--empties solves nothing: no game gets so far");
            }
        }
        if let Some(note) = time_note(seconds, solving, &global) {
            driver.reporter.note(&note);
        }
        driver.reporter.flush()?;
        review_held(&mut reviewer, &mut writer, &global)?;

        driver.summary.unsupported += reviewer.refused() + writer.unwritten;
        let mut notes = reviewer.notes();
        notes.extend(settings.notes_on_depth(driver.summary.games));
        notes.extend(self.searching.notes(driver.summary.games, reviewer.has_spared_engine()));
        driver.finish(|reporter| {
            for note in writer.notes.iter().chain(&notes) {
                reporter.note(note);
            }
            let finished = writer.finish(&inputs)?;
            for note in &finished.loss_notes {
                reporter.note(note);
            }
            Ok(finished.output)
        })
    }

    /// Returns the report that the flags or the output's name ask for, unless they may name a format for records.
    fn report_format(&self) -> Option<ReportFormat> {
        if self.format.is_some() || self.writing.to.is_some() {
            return self.format;
        }
        let Some(path) = self.writing.path() else { return Some(ReportFormat::Text) };
        let (_, extension) = stem_and_extension(path);
        match extension.as_str() {
            "" | "txt" => Some(ReportFormat::Text),
            "json" => Some(ReportFormat::Json),
            _ => None,
        }
    }

    fn writer(&self, global: &GlobalArgs, inputs: &PathGuard) -> Result<ReviewWriter> {
        let path = self.writing.path();
        let report_format = self.report_format();
        if report_format.is_none()
            && let Some(format) = self.writing.format()?
        {
            ensure!(self.searching.lines.is_none(), "--lines is for a report, not for annotated records");
            let target = self.writing.target(format)?;
            let out = Destination::open(path, inputs)?;
            return Ok(ReviewWriter::of_records(RecordWriter::new(out, target)?));
        }

        ensure!(!self.writing.has_format_options(), "--notation and --tags apply only with --to");
        let out = Destination::open(path, inputs)?;
        if report_format == Some(ReportFormat::Json) {
            return Ok(ReviewWriter::of_rows(out));
        }
        let colour_mode =
            if path.is_some() { ColourMode::Plain } else { global.color.colour_mode(&io::stdout()) };
        Ok(ReviewWriter::of_reports(out, TextStyle { colour_mode, charset: Charset::Unicode }))
    }
}

/// Reviews and writes the records that are held. The progress bar is made once a position has been searched.
fn review_held(reviewer: &mut Reviewer, writer: &mut ReviewWriter, global: &GlobalArgs) -> Result<()> {
    let mut progress: Option<Progress> = None;
    reviewer.review_held(&mut |update| {
        match update {
            Update::Progress(count) => {
                let measure = (!global.quiet).then_some(Measure::Positions(count.total));
                let progress = progress.get_or_insert_with(|| Progress::new(measure));
                progress.update(count.done, count.done);
            }
            Update::Reviewed(record, review) => match &progress {
                Some(progress) => progress.around(|| writer.write(record, &review))?,
                None => writer.write(record, &review)?,
            },
        }
        Ok(())
    })
}
