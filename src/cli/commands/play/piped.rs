//! Playing with no terminal: a move or a command on each line of standard input.

use std::io::{self, BufRead, Write};

use anstream::AutoStream;
use anyhow::Result;

use super::table::{Decision, Seat, Table};
use crate::games::{Dice, Game};
use crate::render::Story;
use crate::render::text::{self, Look};
use crate::text::{decode, printable, trim};

pub fn play<G: Game>(table: &mut Table<G, impl Dice>, look: Look) -> Result<Decision> {
    let (mut out, mut err) = (AutoStream::always(io::stdout()), io::stderr());
    let mut lines = io::stdin().lock().split(b'\n');
    let mut next_line =
        || lines.next().transpose().map(|line| line.map(|line| decode(trim(&line)).into_owned()));
    loop {
        let step = table.tale.last_step();
        if table.ending.is_none() && table.seat_to_move() == Seat::Computer {
            if step > 0 {
                writeln!(out, "{}", table.tale.steps()[step].title())?;
            }
            table.move_computer();
            continue;
        }
        writeln!(out, "{}", text::step(&table.tale, step, look))?;
        if table.ending.is_some() {
            break;
        }
        while let Err(why) = match next_line()? {
            Some(line) if line.is_empty() => Err(String::new()),
            line => table.enter(line.as_deref().unwrap_or("quit")),
        } {
            if !why.is_empty() {
                writeln!(err, "{}; legal: {}", printable(&why), table.tale.scene(step).choices.join(" "))?;
            }
        }
        if table.ending.is_some() && table.tale.last_step() == step {
            break;
        }
    }
    writeln!(out, "{}", table.ending.as_deref().unwrap_or_default())?;
    loop {
        writeln!(err, "Save this game? (y/n)")?;
        match next_line()?.map(|line| line.to_lowercase()).as_deref() {
            Some("y" | "yes") => return Ok(Decision::Save),
            Some("n" | "no") | None => return Ok(Decision::Discard),
            Some(_) => {}
        }
    }
}
