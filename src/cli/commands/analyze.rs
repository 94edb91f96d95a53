//! `kifu analyze`.

use std::collections::BTreeMap;
use std::io::{self, Write};

use anyhow::{Result, anyhow, ensure};
use clap::{Args, ValueEnum};

use crate::cli::args::{GlobalArgs, InputArgs, OutputArgs};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::report::{Measure, Progress};
use crate::cli::searching::{EngineArgs, empties_parser, time_note};
use crate::cli::selection::SelectionArgs;
use crate::games::{AnyGame, GameKind, with_game};
use crate::ops::analysis::{
    Crew, Evaluations, PositionReview, Review, annotate, write_position_row, write_rows,
};
use crate::read::{CHUNK_BYTES, OwnedRecord};
use crate::render::review::{PlayerTable, position_report, report};
use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::run::Collect;
use crate::search::{Limit, Search, Searchers, Settings};
use crate::text::plural;
use crate::tree::NodeId;
use crate::write::files::{Destination, PathGuard, RecordWriter, Written, stem_and_extension};

/// The records are held until there are so many or their text is so long, so that the time left can be told.
const MOST_HELD: (usize, usize) = (100_000, 32 << 20);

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
    /// Solve Othello exactly from so many empty squares on
    #[arg(long, value_name = "N", default_value_t = Settings::default().empties, value_parser = empties_parser())]
    empties: u32,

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

enum Output {
    Text { out: Destination, text_style: TextStyle, players: PlayerTable, gap: &'static str },
    Json(Destination),
    Records(Box<RecordWriter>),
}

/// Where the reviews go, and what was noticed on the way.
struct Reviewer {
    output: Output,
    searchers: Searchers,
    notes: Vec<String>,
    unwritten: u64,
    /// The records that the engine has no rules for, counted by the reason.
    refused: BTreeMap<String, u64>,
}

impl Reviewer {
    fn take<G: Search>(&mut self, owned: &OwnedRecord, evaluations: &AnyGame<Evaluations>) -> Result<()> {
        let (record, evaluations) =
            (owned.as_game::<G>(), G::unwrap(evaluations).map_or(&[][..], Vec::as_slice));
        let place = format!("record {} in {}", record.place.number, record.place.source.name);
        let review = Review::of(&record.replay.line, evaluations);
        let position = match evaluations {
            [Some(only)] => Some(PositionReview::of(&record, only, &mut self.searchers)),
            _ => None,
        };
        self.notes.extend(
            position
                .iter()
                .flat_map(|position| &position.wrong_scores)
                .map(|wrong| format!("{place}: {wrong}")),
        );
        match (&mut self.output, position) {
            (Output::Json(out), Some(position)) => write_position_row(record.place, &position, out)?,
            (Output::Json(out), None) => write_rows(&record, &review, out)?,
            (Output::Text { out, text_style, players, gap }, position) => {
                let text = position
                    .map(|position| position_report(&record, &position, *text_style))
                    .unwrap_or_else(|| {
                        players.add(&record, &review);
                        report(&record, &review, *text_style)
                    });
                write!(out, "{}{text}", std::mem::replace(gap, "\n\n"))?;
                out.flush()?;
            }
            (Output::Records(writer), position) => {
                let mut copy = owned.clone();
                let mut tree = copy.tree();
                annotate(&mut tree, &review);
                if let Some(position) = position {
                    tree.add_comment(NodeId::START, &position.remark::<G>());
                }
                copy.set_tree(&tree);
                if let Written::No(why) = writer.write(copy.view(), copy.as_game::<G>().replay)? {
                    self.notes.push(format!("{place} is not written: {why}"));
                    self.unwritten += 1;
                }
            }
        }
        Ok(())
    }

    fn take_all(
        &mut self,
        crew: &mut Crew,
        mut records: Vec<OwnedRecord>,
        global: &GlobalArgs,
    ) -> Result<()> {
        records.retain(|record| {
            crew.refusal(record).map(|why| *self.refused.entry(why).or_default() += 1).is_none()
        });
        let progress = std::cell::RefCell::new(None);
        let update = |done, total| {
            let new = || Progress::new((!global.quiet).then_some(Measure::Positions(total)));
            progress.borrow_mut().get_or_insert_with(new).update(done, done);
            Ok(())
        };
        crew.evaluate(
            &records,
            update,
            |why| anyhow!(why),
            |record, evaluations| {
                let mut take = || with_game!(record.game(), G => self.take::<G>(record, &evaluations));
                match &*progress.borrow() {
                    Some(progress) => progress.around(take),
                    None => take(),
                }
            },
        )
    }
}

impl Analyze {
    fn output(&self, global: &GlobalArgs, inputs: &PathGuard) -> Result<Output> {
        let (path, extension) =
            (self.writing.path(), self.writing.path().map(|path| stem_and_extension(path).1));
        let report = self.format.or(match extension.as_deref() {
            _ if self.writing.to.is_some() => None,
            None | Some("" | "txt") => Some(ReportFormat::Text),
            Some("json") => Some(ReportFormat::Json),
            _ => None,
        });
        if let Some(format) = if report.is_some() { None } else { self.writing.format()? } {
            let target = self.writing.target(format)?;
            let writer = RecordWriter::new(Destination::open(path, inputs)?, target)?;
            return Ok(Output::Records(Box::new(writer)));
        }
        ensure!(!self.writing.has_format_options(), "--notation and --tags apply only with --to");
        let out = Destination::open(path, inputs)?;
        let colour_mode =
            if path.is_some() { ColourMode::Plain } else { global.color.colour_mode(&io::stdout()) };
        Ok(match report {
            Some(ReportFormat::Json) => Output::Json(out),
            _ => Output::Text {
                out,
                text_style: TextStyle { colour_mode, charset: Charset::Unicode },
                players: PlayerTable::default(),
                gap: "",
            },
        })
    }

    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let limit = self
            .depth
            .map(Limit::Depth)
            .or(self.nodes.map(Limit::Nodes))
            .or(self.time.map(|time| Limit::Milliseconds(time.into())));
        let settings = Settings { empties: self.empties, limit, ..self.engine.settings() };
        let input = OpenInputs::open(&self.sources, CHUNK_BYTES);
        let (inputs, mut driver) = (input.inputs.clone(), Driver::new(global));
        driver.selection = self.selecting.clone().resolve(&self.sources)?;
        let output = self.output(&global, &inputs)?;
        let mut reviewer = Reviewer {
            output,
            searchers: Searchers::default(),
            notes: Vec::new(),
            unwritten: 0,
            refused: BTreeMap::new(),
        };
        let (mut crew, mut held, mut held_bytes) = (Crew::new(global.jobs(), &settings), Vec::new(), 0);
        driver.run(input, &Collect, |records| {
            held_bytes += records.iter().map(|record| record.place().text.len()).sum::<usize>();
            held.extend(records);
            if held.len() >= MOST_HELD.0 || held_bytes >= MOST_HELD.1 {
                held_bytes = 0;
                reviewer.take_all(&mut crew, std::mem::take(&mut held), &global)?;
            }
            Ok(())
        })?;
        let games = held.iter().filter(|record| record.game() == GameKind::Othello).count();
        time_note(2.0 * games as f64, self.empties, &global)
            .filter(|_| !global.quiet)
            .inspect(|note| driver.reporter.note(note));
        driver.reporter.flush()?;
        reviewer.take_all(&mut crew, held, &global)?;
        for (why, count) in &reviewer.refused {
            reviewer.notes.push(format!("{} not analysed, because {why}", plural(*count, "record")));
            driver.summary.unsupported += count;
        }
        driver.summary.unsupported += reviewer.unwritten;
        driver.finish(|reporter| {
            reviewer.notes.iter().for_each(|note| reporter.note(note));
            match reviewer.output {
                Output::Json(out) => Ok(out.finish()?),
                Output::Text { mut out, players, .. } => {
                    out.write_all(players.text().as_bytes())?;
                    Ok(out.finish()?)
                }
                Output::Records(writer) => {
                    let (uncommitted, notes) = writer.finish(&inputs)?;
                    notes.iter().for_each(|note| reporter.note(note));
                    Ok(uncommitted)
                }
            }
        })
    }
}
