//! `kifu play`.

mod live_game;
mod on_screen;
mod piped;
mod save;

use std::io::{self, IsTerminal};

use anyhow::Result;
use clap::Args;

use self::live_game::{LiveGame, Player};
use crate::cli::args::{GlobalArgs, SpawnArgs, fresh_seed, game_names};
use crate::cli::exit::Exit;
use crate::cli::viewer;
use crate::games::{Game, GameKind, with_game};
use crate::ops::generate::seeded;
use crate::render::text::{Charset, TextStyle};

/// Play a game, or enter one with each move checked, and save it as a record
///
/// Type a move, or undo, resign or quit. 2048 is played with the arrow keys. With no terminal, the
/// moves are read from standard input, one on each line. The record is saved in the folder record/.
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu play --game chess
  kifu play --game othello --white computer
  kifu play --game 2048 --size 5x5")]
pub struct Play {
    /// The game to play
    #[arg(long, value_parser = game_names(), ignore_case = true)]
    game: GameKind,

    /// Who plays Black. In 2048, the computer plays if either side is given to it
    #[arg(long, value_enum, default_value_t, value_name = "WHO")]
    black: Player,

    /// Who plays White
    #[arg(long, value_enum, default_value_t, value_name = "WHO")]
    white: Player,

    /// Decides the computer's moves and the new tiles [default: a fresh one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Draw with ASCII characters only
    #[arg(long)]
    ascii: bool,

    #[command(flatten)]
    spawn: SpawnArgs,
}

impl Play {
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let text_style = TextStyle {
            colour_mode: global.color.colour_mode(&io::stdout()),
            charset: if self.ascii { Charset::Ascii } else { Charset::Unicode },
        };
        with_game!(self.game, G => self.play::<G>(text_style))?;
        Ok(Exit::Good)
    }

    fn play<G: Game>(&self, text_style: TextStyle) -> Result<()> {
        let rng = seeded(self.seed.unwrap_or_else(fresh_seed), 0);
        let mut game = LiveGame::<G, _>::new([self.white, self.black], self.spawn.options(self.game)?, rng);
        let decision = match viewer::has_screen() && io::stdin().is_terminal() {
            true => on_screen::play(&mut game, text_style)?,
            false => piped::play(&mut game, text_style)?,
        };
        save::conclude(&game.replay(), decision)
    }
}
