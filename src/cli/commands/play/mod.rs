//! `kifu play`.

mod piped;
mod start;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};

use crate::cli::args::{CharsetArgs, EngineArgs, GameArgs, GlobalArgs, SpawnArgs, fresh_seed, tag_and_value};
use crate::cli::exit::Exit;
use crate::cli::report::Reporter;
use crate::cli::save_report::{print_saved, print_unsaved};
use crate::cli::viewer::{self, Viewer};
use crate::games::GameSet;
use crate::ops::play::{Decision, LiveGame, NoOpponent, Player, Seats};
use crate::ops::saving::{Files, check_output, save_played};
use crate::ops::study::Study;
use crate::render::text::TextStyle;
use crate::search::{Level, Searchers, Valuation};
use crate::text::changed_nothing;

/// Play a game, or enter one with each move checked, and save it
///
/// The screen and the keys are those of view. Type moves, a result, or help, hint, undo, resign or quit. 2048 is
/// played with the arrow keys or WASD. With no terminal, they are read from standard input. The record is
/// saved in the folder record/, or to -o.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu play chess --black computer --engine stockfish -o game.pgn
  kifu play othello --white computer --level 4
  kifu play --start adjourned.pgn --white computer --engine stockfish
  kifu play 2048 --size 5x5")]
pub struct Play {
    #[command(flatten)]
    game: GameArgs,

    /// Play on from the end of the record or the position in this file
    #[arg(long, value_name = "PATH")]
    start: Option<PathBuf>,

    /// How well the computer plays, from 0 for random to 5 [default: 3, or 0 in chess with no --engine]
    #[arg(long, value_name = "N", value_parser = Level::parse)]
    level: Option<Level>,

    #[command(flatten)]
    engine: EngineArgs,

    /// Save to this file, in the format of its extension
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Give the record of -o this tag
    #[arg(long, value_name = "NAME=VALUE", value_parser = tag_and_value, requires = "output")]
    set_tag: Vec<(String, String)>,

    /// Who plays Black. In 2048, the computer plays if either side is given to it
    #[arg(long, value_enum, default_value_t, value_name = "WHO")]
    black: PlayerArg,

    /// Who plays White
    #[arg(long, value_enum, default_value_t, value_name = "WHO")]
    white: PlayerArg,

    /// Decides the computer's moves and the new tiles [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    charset: CharsetArgs,

    #[command(flatten)]
    spawn: SpawnArgs,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum PlayerArg {
    #[default]
    Human,
    /// Plays at --level
    Computer,
}

impl From<PlayerArg> for Player {
    fn from(player: PlayerArg) -> Player {
        match player {
            PlayerArg::Human => Player::Human,
            PlayerArg::Computer => Player::Computer,
        }
    }
}

impl Play {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let text_style = self.charset.text_style(&global);
        let mut reporter = Reporter::usual(&global);
        let mut game = self.set_up(&mut reporter)?;
        self.seat_players(&mut game)?;
        self.note_idle_flags(&game, &mut reporter);
        reporter.flush()?;
        if let Some(path) = &self.output {
            check_output(path, Some(game.study.tree().game()))?;
        }
        let game = if viewer::has_screen() && io::stdin().is_terminal() {
            let files =
                Files { output: self.output, inputs: Vec::from_iter(self.start), protected: Vec::new() };
            let mut viewer = Viewer::new(files, text_style, self.engine.settings(), global.jobs());
            viewer.level = self.level;
            viewer::play(game, viewer, &mut reporter)?
        } else {
            self.play_piped(&mut game, text_style, &mut reporter)?;
            game
        };
        match game.failure() {
            Some(why) => bail!("{why}"),
            None => Ok(Exit::Good),
        }
    }

    /// Plays with no terminal. A game that is not saved is printed, so that it is never lost.
    fn play_piped(&self, game: &mut LiveGame, text_style: TextStyle, reporter: &mut Reporter) -> Result<()> {
        if let (Some(start), Some(output)) = (&self.start, &self.output) {
            start::refuse_as_output(start, output)?;
        }
        let unanswered = if self.output.is_some() { Decision::Save } else { Decision::Discard };
        let decision = piped::play(game, text_style, unanswered)?;
        let record = game.study.record();
        if decision == Decision::Discard {
            return Ok(print_unsaved(&record)?);
        }
        let saved = save_played(&record, self.output.as_deref());
        if saved.is_err() {
            print_unsaved(&record)?;
        }
        let saved = saved.context("the game could not be saved")?;
        print_saved(&saved, reporter)?;
        Ok(())
    }

    fn seats(&self) -> Seats {
        Seats { white: self.white.into(), black: self.black.into() }
    }

    /// Returns the game at the position from which it is to be played.
    fn set_up(&self, reporter: &mut Reporter) -> Result<LiveGame> {
        let named = self.game.named();
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let Some(path) = &self.start else {
            let kind = named.context("say which game to play")?;
            return Ok(LiveGame::new(kind, &self.set_tag, self.spawn.options(kind)?, seed));
        };
        ensure!(
            !self.spawn.has_size(),
            "--size cannot be given with --start, whose record has its own board"
        );
        let mut record = start::read(path, named, reporter)?;
        for (name, value) in &self.set_tag {
            record.set_tag(name, value);
        }
        let spawn_options = self.spawn.options(record.game())?;
        let mut study = Study::new(record);
        study.go_to(study.tree().end());
        Ok(LiveGame::of_study(study, spawn_options, seed))
    }

    /// Gives each side its player, and the computer its level and its engine.
    fn seat_players(&self, game: &mut LiveGame) -> Result<()> {
        let kind = game.study.tree().game();
        self.engine.game_flags().refuse_unless_for(GameSet::of(kind))?;
        let needs_engine = Valuation::of(kind).needs_engine;
        let can_search = !needs_engine || self.engine.engine.is_some();
        game.level = self.level.unwrap_or(if can_search { Level::USUAL } else { Level::RANDOM });
        game.searchers = Searchers::new(self.engine.settings());
        // The engine is started now, so that one which will not do is reported before the first move.
        let is_asked_for = game.level != Level::RANDOM || !self.engine.given().is_empty();
        if needs_engine && is_asked_for {
            match game.start_engine() {
                Err(NoOpponent::NotStarted(why)) => bail!(why),
                Err(NoOpponent::OtherRules(why)) if self.seats().has(Player::Computer) => bail!(why),
                Err(NoOpponent::OtherRules(_)) | Ok(()) => {}
            }
        }
        game.begin_play(self.seats());
        Ok(())
    }

    /// Gives a note for each flag that is about a computer's play, if that play does not need it.
    fn note_idle_flags(&self, game: &LiveGame, reporter: &mut Reporter) {
        if self.seats().has(Player::Computer) {
            if self.seed.is_some() && game.uses_engine() {
                reporter.note(&changed_nothing("--seed", "an engine leaves nothing to chance"));
            }
            return;
        }
        let why = "the computer does not play; --white computer or --black computer gives it a side";
        if self.level.is_some() {
            reporter.note(&changed_nothing("--level", why));
        }
        // In a game for one, the seed decides the new tiles too.
        if self.seed.is_some() && !game.is_for_one() {
            reporter.note(&changed_nothing("--seed", why));
        }
    }
}
