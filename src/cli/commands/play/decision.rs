//! The decision at the end of a game, to save it or not, and carrying it out.

use std::io::{self, Write};

use anyhow::{Context, Result};

use crate::cli::report::Reporter;
use crate::games::Game;
use crate::ops::play::LiveGame;
use crate::ops::play::saving::{NamedFile, PlayedGame, SavedGame, folder_loses_result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Save,
    Discard,
}

impl Decision {
    /// Reads an answer to "Save this game?".
    pub fn named(answer: &str) -> Option<Decision> {
        match answer.to_lowercase().as_str() {
            "y" | "yes" => Some(Decision::Save),
            "n" | "no" => Some(Decision::Discard),
            _ => None,
        }
    }
}

/// Saves the game, if that was decided. A game that is not saved is printed, so that it is never lost.
pub fn carry_out<G: Game>(
    decision: Decision,
    game: &LiveGame,
    named_file: Option<NamedFile>,
    reporter: &mut Reporter,
) -> Result<()> {
    let mut played = PlayedGame::<G>::of(game);
    if decision == Decision::Discard {
        return print_unsaved(&played.text_in("compact")?);
    }
    if named_file.is_none() && folder_loses_result(game) {
        reporter.note("a .record holds the moves alone; -o game.pgn would keep the result too");
    }
    let saved = match named_file {
        Some(file) => played.save_as(file),
        None => played.save_in_folder(),
    };
    if saved.is_err() {
        print_unsaved(&played.text_in("compact")?)?;
    }
    print_saved(&saved.context("the game could not be saved")?, reporter)
}

fn print_saved(saved: &SavedGame, reporter: &mut Reporter) -> Result<()> {
    for note in &saved.notes {
        reporter.note(note);
    }
    writeln!(io::stdout(), "saved as {}", saved.path.display())?;
    Ok(())
}

fn print_unsaved(moves: &[u8]) -> Result<()> {
    io::stdout().write_all(&[b"not saved: ", moves].concat())?;
    Ok(())
}
