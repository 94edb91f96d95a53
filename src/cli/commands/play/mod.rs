//! `kifu play`.

mod decision;
mod on_screen;
mod piped;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::{Args, ValueEnum};

use self::decision::Decision;
use crate::cli::args::{CharsetArgs, GlobalArgs, SpawnArgs, fresh_seed, game_names, tag_and_value};
use crate::cli::exit::Exit;
use crate::cli::game_flags::GameFlags;
use crate::cli::report::{Channel, Reporter, Style};
use crate::cli::searching::EngineArgs;
use crate::cli::viewer;
use crate::facts::PlayerName;
use crate::games::{GameKind, GameSet, with_game};
use crate::model::Strictness;
use crate::ops::play::saving::NamedFile;
use crate::ops::play::{LiveGame, Player, Seats};
use crate::render::Heading;
use crate::search::{EngineRules, Level, Search, Searchers, Valuation};
use crate::text::changed_nothing;

/// Play a game, or enter one with each move checked, and save it as a record
///
/// Type moves, a result, or help, hint, undo, resign or quit. 2048 is played with the arrow keys or WASD. With
/// no terminal, they are read from standard input. The record is saved in the folder record/, or to -o.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu play chess --black computer --engine stockfish -o game.pgn
  kifu play othello --white computer --level 4
  kifu play 2048 --size 5x5")]
pub struct Play {
    /// The game to play
    #[arg(value_name = "GAME", value_parser = game_names(), ignore_case = true, required_unless_present = "game")]
    name: Option<GameKind>,

    /// The same as GAME
    #[arg(long, value_parser = game_names(), ignore_case = true, conflicts_with = "name")]
    game: Option<GameKind>,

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
        let mut reporter = Reporter::new(&global, Style::Text, Channel::Stderr, Strictness::Lenient);
        let kind = self.name.or(self.game).context("say which game to play")?;
        let mut game = self.set_up(kind)?;
        self.note_idle_flags(&game, &mut reporter);
        reporter.flush()?;
        let named_file = match &self.output {
            Some(path) => Some(NamedFile::open(path, kind, &self.set_tag)?),
            None => None,
        };
        let decision = if viewer::has_screen() && io::stdin().is_terminal() {
            on_screen::play(&mut game, self.heading(kind), text_style)?
        } else {
            let unanswered = if named_file.is_some() { Decision::Save } else { Decision::Discard };
            piped::play(&mut game, text_style, unanswered)?
        };
        with_game!(kind, G => decision::carry_out::<G>(decision, &game, named_file, &mut reporter))?;
        match game.ending {
            Some(why) if game.has_failed => bail!(why),
            _ => Ok(Exit::Good),
        }
    }

    fn seats(&self) -> Seats {
        Seats { white: self.white.into(), black: self.black.into() }
    }

    fn set_up(&self, kind: GameKind) -> Result<LiveGame> {
        let mut game_flags = GameFlags::default();
        self.engine.add_game_flags(&mut game_flags);
        game_flags.refuse_unless_for(GameSet::of(kind))?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let mut game = LiveGame::new(kind, self.seats(), self.spawn.options(kind)?, seed);
        let needs_engine = with_game!(kind, G => G::NEEDS_ENGINE);
        let can_search = !needs_engine || self.engine.engine.is_some();
        game.level = self.level.unwrap_or(if can_search { Level::USUAL } else { Level::RANDOM });
        game.searchers = Searchers::new(self.engine.settings());
        // The engine is started now, so that one which will not do is reported before the first move.
        let is_asked_for = game.level != Level::RANDOM || !self.engine.given().is_empty();
        if needs_engine && is_asked_for {
            let engine = game.searchers.engine().map_err(anyhow::Error::msg)?;
            if let Some(why) = engine.refusal(EngineRules::usual(kind))
                && self.seats().has(Player::Computer)
            {
                bail!(why);
            }
        }
        Ok(game)
    }

    /// Gives a note for each flag that is about a computer's play, if that play does not need it.
    fn note_idle_flags(&self, game: &LiveGame, reporter: &mut Reporter) {
        if self.seats().has(Player::Computer) {
            let is_engines = Valuation::of(game.tree().game()).needs_engine && game.level != Level::RANDOM;
            if self.seed.is_some() && is_engines {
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

    /// Returns the heading for the screen. It names each player as `--set-tag` does, or else as the computer.
    fn heading(&self, kind: GameKind) -> Heading {
        let mut heading = Heading::unnamed(kind);
        for participant in &mut heading.participants {
            let side = participant.side;
            let name_tag =
                self.set_tag.iter().rfind(|(tag, _)| tag.eq_ignore_ascii_case(PlayerName::tag(side)));
            if let Some((_, name)) = name_tag {
                participant.name.clone_from(name);
            } else if side.is_some() && self.seats().player(side) == Player::Computer {
                participant.name = "computer".to_owned();
            }
        }
        heading
    }
}
