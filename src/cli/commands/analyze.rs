//! `kifu analyze`.

use std::io;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};

use crate::cli::args::{GlobalArgs, InputArgs, OutputArgs};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::game_flags::{CHESS, OTHELLO};
use crate::cli::long_run::{LongRun, time_note};
use crate::cli::report::{Measure, Progress};
use crate::cli::searching::{EngineArgs, empties_parser};
use crate::cli::selection::SelectionArgs;
use crate::games::{GameKind, GameSet};
use crate::ops::analysis::{Analyst, Reviewer, Update};
use crate::ops::survey::Solving;
use crate::read::CHUNK_BYTES;
use crate::render::review::ReviewWriter;
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::run::{Collect, Need};
use crate::search::{Limit, Settings};
use crate::text::changed_nothing;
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
    /// Solve Othello exactly from so many empty squares on [default: 20]
    #[arg(long, value_name = "N", value_parser = empties_parser())]
    empties: Option<u32>,

    #[command(flatten)]
    engine: EngineArgs,

    /// Search so many moves ahead [default: 6 in Othello, 2 in 2048]
    #[arg(long, value_name = "N", group = "effort", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,

    /// Give the engine so many nodes for each position [default: 100000]
    #[arg(long, value_name = "N", group = "effort", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,

    /// Give the engine so long for each position. Runs then differ
    #[arg(long, value_name = "MS", group = "effort", value_parser = clap::value_parser!(u32).range(1..))]
    time: Option<u32>,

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
        driver.game_flags.add_if(self.empties.is_some(), "--empties", OTHELLO);
        for name in self.engine_flags() {
            driver.game_flags.add(name, CHESS);
        }
        driver.watch_input_flags(self.sources.detection)?;
        let writer = self.writer(&global, &input.inputs)?;
        let settings = self.settings();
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
            if solves_nothing && self.empties.is_some_and(|empties| empties > 0) {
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
        if reviewer.has_spared_engine() {
            notes.extend(self.notes_on_spared_engine(driver.summary.games));
        }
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

    fn settings(&self) -> Settings {
        let depth = self.depth.map(Limit::Depth);
        let nodes = self.nodes.map(Limit::Nodes);
        let time = self.time.map(|time| Limit::Milliseconds(time.into()));
        let mut settings = self.engine.settings();
        settings.limit = depth.or(nodes).or(time);
        settings.empties = self.empties;
        settings
    }

    /// Returns the flags that were given and that only an engine heeds.
    fn engine_flags(&self) -> Vec<&'static str> {
        let mut names = self.engine.given();
        if self.nodes.is_some() {
            names.push("--nodes");
        }
        if self.time.is_some() {
            names.push("--time");
        }
        names
    }

    /// Returns a note for each flag that was meant for an engine, after a run on these games that needed none.
    fn notes_on_spared_engine(&self, games: GameSet) -> Vec<String> {
        let mut unheeded = self.engine_flags();
        let is_all_chess = games.iter().all(|game| game.base() == GameKind::Chess);
        if self.depth.is_some() && is_all_chess {
            unheeded.push("--depth");
        }
        let why = "the records' own evaluations were used; --engine has an engine search instead";
        unheeded.into_iter().map(|flag| changed_nothing(flag, why)).collect()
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
