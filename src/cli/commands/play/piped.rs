//! Playing with no terminal: a move or a command on each line of standard input.

use std::io::{self, BufRead, Write};

use anstream::AutoStream;
use anyhow::Result;

use super::live_game::{Decision, LiveGame, Player};
use crate::games::Rng;
use crate::render::text::{self, TextStyle};
use crate::search::Search;
use crate::text::{decode, printable, trim};

/// `unanswered` is the decision if the input ends after some moves, without saying whether to save them.
pub fn play<G: Search>(
    game: &mut LiveGame<G, impl Rng + Clone>,
    text_style: TextStyle,
    unanswered: Decision,
) -> Result<Decision> {
    let (mut out, mut err) = (AutoStream::always(io::stdout()), io::stderr());
    let mut lines = io::stdin().lock().split(b'\n');
    let mut next_line =
        || lines.next().transpose().map(|line| line.map(|line| decode(trim(&line)).into_owned()));
    loop {
        let step = game.tree.last_step();
        if game.ending.is_none() && game.player_to_move() == Player::Computer {
            if step > 0 {
                writeln!(out, "{}", game.tree.node(step).title())?;
            }
            game.move_computer();
            continue;
        }
        writeln!(out, "{}", text::step(&game.tree, step, text_style))?;
        if game.ending.is_some() {
            break;
        }
        loop {
            match next_line()?.as_deref().unwrap_or("quit") {
                "" => {}
                line => match game.enter(line) {
                    Ok(None) => break,
                    Ok(Some(answer)) => writeln!(out, "{answer}")?,
                    Err(why) => {
                        let legal = game.tree.scene(game.tree.last_step()).choices.join(" ");
                        writeln!(err, "{}; legal: {legal}", printable(&why))?;
                        if game.tree.last_step() != step {
                            break;
                        }
                    }
                },
            }
        }
        if game.ending.is_some() && game.tree.last_step() == step {
            break;
        }
    }
    writeln!(out, "{}", game.ending.as_deref().unwrap_or_default())?;
    loop {
        writeln!(err, "Save this game? (y/n)")?;
        match next_line()?.map(|line| line.to_lowercase()).as_deref() {
            Some("y" | "yes") => return Ok(Decision::Save),
            None if game.tree.last_step() > 0 => return Ok(unanswered),
            Some("n" | "no") | None => return Ok(Decision::Discard),
            Some(_) => {}
        }
    }
}
