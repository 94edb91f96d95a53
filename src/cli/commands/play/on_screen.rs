//! Playing on the viewer's screen.

use std::time::Duration;

use anyhow::Result;
use crossterm::event::KeyCode;

use super::live_game::{Decision, LiveGame, Player};
use crate::cli::viewer::{Footer, Input, Notice, Screen, Target, Terminal, draw_game};
use crate::games::{Players, Rng};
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
    // Whoever plays chess against the computer sits below.
    let is_flipped = G::HAS_MANY_MOVES && game.has_human() && game.player_to_move() == Player::Computer;
    loop {
        let is_computers = game.ending.is_none() && game.player_to_move() == Player::Computer;
        let footer = Footer::Keys(match (&game.ending, is_computers, is_solo) {
            (Some(_), ..) if game.has_human() => {
                vec![("Save this game?", ""), ("y", "yes"), ("n", "no"), ("u", "go back")]
            }
            (Some(_), ..) => vec![("Save this game?", ""), ("y", "yes"), ("n", "no")],
            (None, true, _) if game.has_human() => vec![("", "the computer is playing")],
            (None, true, _) => vec![("", "the computer is playing"), ("q", "stop")],
            (None, false, _) => vec![
                ("arrows or w a s d", "slide"),
                ("?", "hint"),
                ("r", "resign"),
                ("u", "undo"),
                ("q", "quit"),
            ],
        });
        let is_typed = game.ending.is_none() && !is_computers && !is_solo;
        let screen = Screen {
            notice: prompt.answer.clone().or(game.ending.clone().map(Notice::Plain)),
            shows_legal: game.ending.is_none() && !is_computers && !G::HAS_MANY_MOVES,
            is_flipped,
            ..Screen::new(
                &game.tree,
                if is_typed {
                    Footer::Prompt("move, or help> ".to_owned(), prompt.typed.clone())
                } else {
                    footer
                },
                text_style,
            )
        };
        let targets = terminal.draw(|frame| draw_game(frame, &screen))?;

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
            Input::Click(at) if is_typed => {
                let Some(Target::Square(column, row)) = targets.at(at) else { continue };
                prompt.typed.extend([column, row]);
                // A chess move takes two clicks.
                if G::HAS_MANY_MOVES && prompt.typed.len() < 4 {
                    continue;
                }
                std::mem::take(&mut prompt.typed)
            }
            Input::Key(_) | Input::Click(_) | Input::Wheel(..) | Input::Resize => continue,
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
