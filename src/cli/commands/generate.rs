//! `kifu generate`.

use std::ops::{ControlFlow, Range};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;

use crate::cli::args::{DetectionArgs, GlobalArgs, InputArgs, OutputArgs, SpawnArgs, fresh_seed, game_names};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::report::{Channel, Measure, Progress, Reporter, Style};
use crate::formats;
use crate::games::{GameKind, with_game};
use crate::model::Strictness;
use crate::model::limits::GENERATED_MOVES;
use crate::ops::generate::Generator;
use crate::read::{CHUNK_BYTES, OwnedRecord};
use crate::run::{Collect, pool};
use crate::search::{Level, Search, Searchers};
use crate::text::plural;
use crate::write::files::{Destination, Lossy, OutputError, PathGuard, RecordFile};
use crate::write::{Encoded, LossCounts};

/// Make legal games, at random or by the computer's play, the same for a seed on any machine
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu generate --game othello -n 20000000 --seed 1 -o train.txt.zst
  kifu generate --game 2048 -n 10 --size 3x3 --to jsonl")]
pub struct Generate {
    /// The game to play
    #[arg(long, value_parser = game_names(), ignore_case = true)]
    game: GameKind,

    /// How many records
    #[arg(short = 'n', long)]
    count: u64,

    /// Decides every move [default: a fresh one, which is noted]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// How well Othello and 2048 are played, from 0 for random to 5
    #[arg(long, value_name = "N", default_value = "0", value_parser = Level::parse)]
    level: Level,

    /// Go on from each record of this file in turn, such as a list of openings
    #[arg(long, value_name = "PATH")]
    start: Option<PathBuf>,

    #[command(flatten)]
    spawn: SpawnArgs,

    #[command(flatten)]
    writing: OutputArgs,
}

impl Generate {
    /// The records of `--start`, which must all be valid and of the game.
    fn openings(&self, sources: &InputArgs, global: GlobalArgs) -> Result<Vec<OwnedRecord>> {
        let (mut driver, mut openings) = (Driver::new(global), Vec::new());
        let Some(path) = &self.start else { return Ok(openings) };
        driver.run(OpenInputs::open(sources, CHUNK_BYTES), &Collect, |records| {
            openings.extend(records);
            Ok(())
        })?;
        let is_usable =
            driver.exit_status()? == Exit::Good && openings.iter().all(|opening| opening.game() == self.game);
        ensure!(
            is_usable,
            "--start needs valid records of {}, and {} has something else",
            self.game.title(),
            path.display()
        );
        Ok(openings)
    }

    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        // `compact` could not name a variant.
        let usual = formats::named(if self.game.is_variant() { "pgn" } else { "compact" });
        let format = self.writing.format()?.or(usual).context("say what to write with --to")?;
        ensure!(format.holds(self.game), "{} cannot hold a game of {}", format.name, self.game.title());
        let (spawn_options, target) = (self.spawn.options(self.game)?, self.writing.target(format)?);
        ensure!(
            self.level == Level::RANDOM || !with_game!(self.game, G => G::NEEDS_ENGINE),
            "kifu has no search of its own for {}, so it is generated at level 0 only",
            self.game.title()
        );
        let sources = InputArgs::of(Vec::from_iter(self.start.clone()), DetectionArgs::default());
        let openings = self.openings(&sources, global)?;
        let mut out = RecordFile::new(
            Destination::open(self.writing.path(), &PathGuard::new(sources.paths))?,
            &target,
            Lossy::Count,
        )?;
        let generator = Generator {
            game: self.game,
            seed: self.seed.unwrap_or_else(fresh_seed),
            spawn_options,
            target,
            level: self.level,
            openings,
        };
        let mut reporter = Reporter::new(&global, Style::Text, Channel::Stderr, Strictness::Lenient);
        if self.seed.is_none() {
            reporter.note(&format!("--seed {} makes these records again", generator.seed));
            reporter.flush()?;
        }

        let (count, len) = (self.count, generator.batch_len());
        let batches = (0..count.div_ceil(len))
            .map(move |batch| batch * len..count.min((batch * len).saturating_add(len)));
        let mut progress = Progress::new((!global.quiet).then_some(Measure::Records(count)));
        let (mut losses, mut stopped) = (LossCounts::default(), 0);
        let mut take = |done: u64, made: Result<(Encoded, u64), String>| {
            let (records, at_limit) =
                made.map_err(|why| OutputError::refused(format!("a record cannot be written: {why}")))?;
            stopped += at_limit;
            progress.update(done, done);
            records
                .segments()
                .try_for_each(|(segment, bytes)| out.push(bytes, segment.losses, &mut losses, String::new))
        };
        let new_worker = || {
            let (generator, mut searchers) = (&generator, Searchers::default());
            move |indexes: Range<u64>| (indexes.end, generator.generate(&mut searchers, indexes))
        };
        let flow = pool::run(global.jobs(), batches, new_worker, |(done, made)| {
            take(done, made).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        drop(progress);
        flow.break_value().map_or(Ok(()), Err)?;
        out.finish(&PathGuard::default(), &mut losses)?.commit()?;
        losses.notes.iter().for_each(|note| reporter.note(note));
        if stopped > 0 {
            reporter.note(&format!(
                "{} stopped unfinished at the limit of {GENERATED_MOVES} moves",
                plural(stopped, "record")
            ));
        }
        Ok(Exit::Good)
    }
}
