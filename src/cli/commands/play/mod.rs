//! `kifu play`.

mod live_game;
mod on_screen;
mod piped;
mod save;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use self::live_game::{Decision, LiveGame, Player};
use crate::cli::args::{CharsetArgs, GlobalArgs, SpawnArgs, fresh_seed, game_names, tag_and_value};
use crate::cli::exit::Exit;
use crate::cli::report::{Channel, Reporter, Style};
use crate::cli::searching::EngineArgs;
use crate::cli::viewer;
use crate::games::{GameKind, with_game};
use crate::model::{Side, Strictness, tag};
use crate::ops::generate::seeded;
use crate::render::text::TextStyle;
use crate::search::{Level, Search, Searchers};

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
    black: Player,

    /// Who plays White
    #[arg(long, value_enum, default_value_t, value_name = "WHO")]
    white: Player,

    /// Decides the computer's moves and the new tiles [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    #[command(flatten)]
    charset: CharsetArgs,

    #[command(flatten)]
    spawn: SpawnArgs,
}

impl Play {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let text_style = self.charset.text_style(&global);
        let mut reporter = Reporter::new(&global, Style::Text, Channel::Stderr, Strictness::Lenient);
        let kind = self.name.or(self.game).context("say which game to play")?;
        with_game!(kind, G => self.play::<G>(kind, text_style, &mut reporter))?;
        Ok(Exit::Good)
    }

    fn play<G: Search>(&self, kind: GameKind, text_style: TextStyle, reporter: &mut Reporter) -> Result<()> {
        let rng = seeded(self.seed.unwrap_or_else(fresh_seed), 0);
        let mut game = LiveGame::<G, _>::new(kind, [self.white, self.black], self.spawn.options(kind)?, rng);
        let has_search = !G::NEEDS_ENGINE || self.engine.engine.is_some();
        game.level = self.level.unwrap_or(if has_search { Level::USUAL } else { Level::RANDOM });
        for player in &mut game.tree.heading.participants {
            let named =
                self.set_tag.iter().rfind(|(name, _)| name == player.side.map_or(tag::PLAYER, Side::title));
            named.inspect(|(_, name)| player.name.clone_from(name));
        }
        game.searchers = Searchers::new(self.engine.settings());
        if G::NEEDS_ENGINE && game.level != Level::RANDOM {
            game.searchers.engine().map_err(anyhow::Error::msg)?;
        }
        let named = self
            .output
            .as_deref()
            .map(|path| save::NamedFile::open(path, kind, &self.set_tag))
            .transpose()?;
        let decision = match viewer::has_screen() && io::stdin().is_terminal() {
            true => on_screen::play(&mut game, text_style)?,
            false => piped::play(
                &mut game,
                text_style,
                if named.is_some() { Decision::Save } else { Decision::Discard },
            )?,
        };
        save::conclude(game.replay(), game.result, decision, named, reporter)
    }
}
