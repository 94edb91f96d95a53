//! Playing with no terminal: a move or a command on each line of standard input.

use std::io::{self, BufRead, Write};

use anstream::AutoStream;

use crate::ops::play::{Decision, LiveGame, Turn};
use crate::render::text::{self, TextStyle};
use crate::render::{BoardView, WordedMove};
use crate::text::{decode, plural, printable, quoted, trim};
use crate::tree::NodeId;

/// Plays a game to its end, and asks whether to save it.
///
/// `unanswered` is the decision if the input ends after some moves, without saying whether to save them.
pub fn play(game: &mut LiveGame, text_style: TextStyle, unanswered: Decision) -> io::Result<Decision> {
    let mut dialogue = Dialogue { game, text_style, out: AutoStream::always(io::stdout()), refused_lines: 0 };
    dialogue.play_to_end()?;
    if dialogue.refused_lines > 0 {
        let lines = plural(dialogue.refused_lines, "line");
        writeln!(
            io::stderr(),
            "note: play went on after a fault in {lines}, so check that the game is the one that you meant"
        )?;
    }
    let has_moves = game.study.tree().end() != NodeId::START;
    ask_whether_to_save(if has_moves { unanswered } else { Decision::Discard })
}

struct Dialogue<'a> {
    game: &'a mut LiveGame,
    text_style: TextStyle,
    out: AutoStream<io::Stdout>,
    refused_lines: u64,
}

impl Dialogue<'_> {
    fn play_to_end(&mut self) -> io::Result<()> {
        loop {
            let last_move = self.game.study.node();
            if self.game.turn() == Turn::Computer {
                if last_move != NodeId::START {
                    writeln!(self.out, "{}", WordedMove::of(self.game.study.tree(), last_move).title())?;
                }
                self.game.move_computer();
                continue;
            }
            writeln!(self.out, "{}", text::position(self.game.study.tree(), last_move, self.text_style))?;
            if self.game.turn() == Turn::Human {
                self.take_human_turn()?;
            }
            let is_board_shown = self.game.study.node() == last_move;
            if let Some(ending) = self.game.ending()
                && is_board_shown
            {
                return writeln!(self.out, "{ending}");
            }
        }
    }

    /// Reads lines until one is taken that has no answer, or one changes the board. The end of the input quits.
    fn take_human_turn(&mut self) -> io::Result<()> {
        let last_move = self.game.study.node();
        while self.game.study.node() == last_move {
            let line = read_line()?.unwrap_or_else(|| "quit".to_owned());
            if line.is_empty() {
                continue;
            }
            match self.game.enter(&line) {
                Ok(None) => break,
                Ok(Some(answer)) => writeln!(self.out, "{answer}")?,
                Err(why) => self.refuse(&line, &why)?,
            }
        }
        Ok(())
    }

    fn refuse(&mut self, line: &str, why: &str) -> io::Result<()> {
        self.refused_lines += 1;
        self.game.stop_run_after(line);
        let tree = self.game.study.tree();
        let legal = BoardView::of(tree, self.game.study.node()).legal_moves();
        let help = if legal.is_empty() { String::new() } else { format!("; legal: {legal}") };
        writeln!(io::stderr(), "{}{help}", printable(why))
    }
}

fn ask_whether_to_save(unanswered: Decision) -> io::Result<Decision> {
    loop {
        writeln!(io::stderr(), "Save this game? (y/n)")?;
        let Some(answer) = read_line()? else { return Ok(unanswered) };
        if let Some(decision) = Decision::named(&answer) {
            return Ok(decision);
        }
        if !answer.is_empty() {
            writeln!(io::stderr(), "{} is left out, because play has ended", quoted(answer.as_bytes()))?;
        }
    }
}

/// Reads a line of standard input without the blanks at its ends, unless the input has ended.
fn read_line() -> io::Result<Option<String>> {
    let line = io::stdin().lock().split(b'\n').next().transpose()?;
    Ok(line.map(|line| decode(trim(&line)).into_owned()))
}
