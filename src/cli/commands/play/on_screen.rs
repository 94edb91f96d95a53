//! Playing on the viewer's screen.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::table::{Decision, Seat, Table};
use crate::cli::viewer::{Input, Notice, Terminal, View, draw_game};
use crate::games::{Dice, Game, Players};
use crate::render::Story;
use crate::render::text::Look;

/// What has been typed, and what was said about the last entry.
#[derive(Default)]
struct Prompt {
    typed: String,
    refusal: Option<String>,
}

pub fn play<G: Game>(table: &mut Table<G, impl Dice>, look: Look) -> Result<Decision> {
    let (mut terminal, mut prompt) = (Terminal::open()?, Prompt::default());
    let is_solo = G::PLAYERS == Players::One;
    loop {
        let is_computers = table.ending.is_none() && table.seat_to_move() == Seat::Computer;
        let footer = match (&table.ending, is_computers, is_solo) {
            (Some(_), ..) if table.has_human() => {
                "Save this game? y yes  n no  u take back the last move".to_owned()
            }
            (Some(_), ..) => "Save this game? y yes  n no".to_owned(),
            (None, true, _) => "the computer is playing  q stop".to_owned(),
            (None, false, true) => "arrows or h j k l slide  u undo  r resign  q quit".to_owned(),
            (None, false, false) => format!("move, or undo, resign, quit> {}_", prompt.typed),
        };
        let notice = prompt.refusal.clone().map(|reason| Notice::Fault(reason, None));
        let notice = notice.or(table.ending.clone().map(Notice::Plain));
        let shows_legal = table.ending.is_none() && !is_computers && !G::HAS_MANY_MOVES;
        let view = View {
            step: table.tale.last_step(),
            is_flipped: false,
            shows_legal,
            notice,
            place: String::new(),
            footer,
            look,
        };
        terminal.draw(|frame| draw_game(frame, &table.tale, &view))?;

        let pause = Duration::from_millis(if table.has_human() {
            350
        } else if is_solo {
            40
        } else {
            120
        });
        let command = match terminal.input(is_computers.then_some(pause))? {
            Input::Timeout => {
                table.move_computer();
                continue;
            }
            Input::Interrupt if table.ending.is_some() => return Ok(Decision::Discard),
            Input::Interrupt => "quit".to_owned(),
            Input::Key(KeyCode::Char('y' | 'Y')) if table.ending.is_some() => return Ok(Decision::Save),
            Input::Key(KeyCode::Char('n' | 'N')) if table.ending.is_some() => return Ok(Decision::Discard),
            Input::Key(KeyCode::Char('u')) if table.ending.is_some() => "undo".to_owned(),
            Input::Key(KeyCode::Char('q') | KeyCode::Esc) if is_computers && !table.has_human() => {
                "quit".to_owned()
            }
            Input::Key(key) if table.ending.is_none() && table.has_human() => {
                // What is typed during the computer's pause is not lost: the computer moves at once.
                while table.ending.is_none() && table.seat_to_move() == Seat::Computer {
                    table.move_computer();
                }
                let command = if is_solo { slide(key).map(str::to_owned) } else { prompt.take(key) };
                let Some(command) = command.filter(|_| table.ending.is_none()) else { continue };
                command
            }
            Input::Key(_) | Input::Resize => continue,
        };
        prompt.refusal = table.enter(&command).err();
    }
}

fn slide(key: KeyCode) -> Option<&'static str> {
    Some(match key {
        KeyCode::Left | KeyCode::Char('h') => "left",
        KeyCode::Down | KeyCode::Char('j') => "down",
        KeyCode::Up | KeyCode::Char('k') => "up",
        KeyCode::Right | KeyCode::Char('l') => "right",
        KeyCode::Char('u') | KeyCode::Backspace => "undo",
        KeyCode::Char('r') => "resign",
        KeyCode::Char('q') | KeyCode::Esc => "quit",
        _ => return None,
    })
}

impl Prompt {
    /// The line, once it is entered.
    fn take(&mut self, key: KeyCode) -> Option<String> {
        match key {
            KeyCode::Enter => {
                return Some(std::mem::take(&mut self.typed)).filter(|typed| !typed.trim().is_empty());
            }
            KeyCode::Char(character) if self.typed.len() < 32 => self.typed.push(character),
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Esc => self.typed.clear(),
            _ => {}
        }
        None
    }
}
