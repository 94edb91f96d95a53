//! Playing on the viewer's screen.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::live_game::{Decision, LiveGame, Player};
use crate::cli::viewer::{Input, Notice, ScreenState, Terminal, draw_game};
use crate::games::{Players, Rng};
use crate::render::GameTree;
use crate::render::text::TextStyle;
use crate::search::Search;

/// The line being typed, and the answer to the last one.
#[derive(Default)]
struct Prompt {
    typed: String,
    answer: Option<Notice>,
}

pub fn play<G: Search>(game: &mut LiveGame<G, impl Rng + Clone>, text_style: TextStyle) -> Result<Decision> {
    let (mut terminal, mut prompt) = (Terminal::open()?, Prompt::default());
    let is_solo = G::PLAYERS == Players::One;
    loop {
        let is_computers = game.ending.is_none() && game.player_to_move() == Player::Computer;
        let footer = match (&game.ending, is_computers, is_solo) {
            (Some(_), ..) if game.has_human() => {
                "Save this game? y yes  n no  u take back the last move".to_owned()
            }
            (Some(_), ..) => "Save this game? y yes  n no".to_owned(),
            (None, true, _) => "the computer is playing  q stop".to_owned(),
            (None, false, true) => "arrows or w a s d slide  ? hint  u undo  r resign  q quit".to_owned(),
            (None, false, false) => format!("move, or help> {}_", prompt.typed),
        };
        let notice = prompt.answer.clone().or(game.ending.clone().map(Notice::Plain));
        let shows_legal = game.ending.is_none() && !is_computers && !G::HAS_MANY_MOVES;
        let view = ScreenState {
            step: game.tree.last_step(),
            is_flipped: false,
            shows_legal,
            notice,
            place: String::new(),
            footer,
            text_style,
        };
        terminal.draw(|frame| draw_game(frame, &game.tree, &view))?;

        let pause = Duration::from_millis(if game.has_human() {
            350
        } else if is_solo {
            40
        } else {
            120
        });
        let command = match terminal.input(is_computers.then_some(pause))? {
            Input::Timeout => {
                game.move_computer();
                continue;
            }
            Input::Interrupt if game.ending.is_some() => return Ok(Decision::Discard),
            Input::Interrupt => "quit".to_owned(),
            Input::Key(KeyCode::Char('y' | 'Y')) if game.ending.is_some() => return Ok(Decision::Save),
            Input::Key(KeyCode::Char('n' | 'N')) if game.ending.is_some() => return Ok(Decision::Discard),
            Input::Key(KeyCode::Char('u')) if game.ending.is_some() => "undo".to_owned(),
            Input::Key(KeyCode::Char('q') | KeyCode::Esc) if is_computers && !game.has_human() => {
                "quit".to_owned()
            }
            Input::Key(key) if game.ending.is_none() && game.has_human() => {
                // What is typed during the computer's pause is not lost: the computer moves at once.
                while game.ending.is_none() && game.player_to_move() == Player::Computer {
                    game.move_computer();
                }
                let command = if is_solo { slide(key).map(str::to_owned) } else { prompt.take(key) };
                let Some(command) = command.filter(|_| game.ending.is_none()) else { continue };
                command
            }
            Input::Key(_) | Input::Resize => continue,
        };
        prompt.answer = game
            .enter(&command)
            .map_or_else(|reason| Some(Notice::Fault(reason, None)), |answer| answer.map(Notice::Plain));
    }
}

fn slide(key: KeyCode) -> Option<&'static str> {
    Some(match key {
        KeyCode::Left | KeyCode::Char('a' | 'A' | 'h') => "left",
        KeyCode::Down | KeyCode::Char('s' | 'S' | 'j') => "down",
        KeyCode::Up | KeyCode::Char('w' | 'W' | 'k') => "up",
        KeyCode::Right | KeyCode::Char('d' | 'D' | 'l') => "right",
        KeyCode::Char('u') | KeyCode::Backspace => "undo",
        KeyCode::Char('?') => "hint",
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
            KeyCode::Char(character) => self.typed.push(character),
            KeyCode::Backspace => drop(self.typed.pop()),
            KeyCode::Esc => self.typed.clear(),
            _ => {}
        }
        None
    }
}
