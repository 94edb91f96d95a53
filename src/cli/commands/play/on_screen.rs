//! Playing on the viewer's screen.

use std::io;
use std::time::Duration;

use crossterm::event::KeyCode;

use super::decision::Decision;
use crate::cli::viewer::{
    Footer, Hotspot, Hotspots, KeyHint, Notice, Screen, Terminal, UserInput, draw_game,
};
use crate::games::Coordinates;
use crate::ops::play::{LiveGame, Turn};
use crate::render::text::TextStyle;
use crate::render::{Heading, has_many_moves};
use crate::text::quoted;

/// The computer waits so long before it answers a human's move.
const PAUSE_BEFORE_REPLY: Duration = Duration::from_millis(350);

/// The computer waits so long before each move when it plays both sides.
const PAUSE_IN_SELF_PLAY: Duration = Duration::from_millis(120);

/// The computer waits so long before each move of a game for one, which has many more moves.
const PAUSE_IN_GAME_FOR_ONE: Duration = Duration::from_millis(40);

/// A chess move is clicked as two squares, which make this many characters.
const TWO_SQUARES_LEN: usize = 4;

const SLIDING_KEYS: [KeyHint; 5] = [
    KeyHint::new("arrows or w a s d", "slide"),
    KeyHint::new("?", "hint"),
    KeyHint::new("r", "resign"),
    KeyHint::new("u", "undo"),
    KeyHint::new("q", "quit"),
];

/// Plays a game to its end, and asks whether to save it. `heading` names the players.
pub fn play(game: &mut LiveGame, heading: Heading, text_style: TextStyle) -> io::Result<Decision> {
    let mut terminal = Terminal::open()?;
    let mut session = PlaySession::new(game, heading, text_style);
    loop {
        session.heading.opening = session.game.opening;
        let screen = session.screen();
        let hotspots = terminal.draw(&|frame| draw_game(frame, &screen))?;
        let input = terminal.input(session.computers_pause())?;
        if session.game.turn() == Turn::Over
            && let Some(decision) = decision_of(&input)
        {
            return Ok(decision);
        }
        let was_over = session.game.turn() == Turn::Over;
        let key = if let UserInput::Key(key) = input { Some(key) } else { None };
        session.take(input, &hotspots);
        if !was_over && key.is_some_and(|key| session.stops_paste(key)) {
            let rest = std::mem::take(&mut session.typed) + &terminal.rest_of_paste()?;
            if session.game.turn() == Turn::Over
                && let Some(decision) = Decision::named(rest.trim())
            {
                return Ok(decision);
            }
            session.leave_out(&rest);
        }
    }
}

/// Returns the answer to "Save this game?", if an input is one.
fn decision_of(input: &UserInput) -> Option<Decision> {
    match input {
        UserInput::Key(KeyCode::Char('y' | 'Y')) => Some(Decision::Save),
        UserInput::Key(KeyCode::Char('n' | 'N')) | UserInput::Interrupt => Some(Decision::Discard),
        _ => None,
    }
}

struct PlaySession<'a> {
    game: &'a mut LiveGame,
    heading: Heading,
    text_style: TextStyle,
    /// Whether the game is chess or one of its variants.
    is_chess: bool,
    is_flipped: bool,
    /// The line that is being typed.
    typed: String,
    /// The answer to the last line that was entered.
    answer: Option<Notice>,
}

impl PlaySession<'_> {
    fn new(game: &mut LiveGame, heading: Heading, text_style: TextStyle) -> PlaySession<'_> {
        let is_chess = has_many_moves(game.tree().game());
        // Whoever plays chess against the computer sits below.
        let is_flipped = is_chess && game.has_human() && game.turn() == Turn::Computer;
        PlaySession { game, heading, text_style, is_chess, is_flipped, typed: String::new(), answer: None }
    }

    fn screen(&self) -> Screen<'_> {
        let ending = self.game.ending.clone().map(Notice::Plain);
        Screen {
            notice: self.answer.clone().or(ending),
            shows_legal: self.game.turn() == Turn::Human && !self.is_chess,
            is_flipped: self.is_flipped,
            ..Screen::new(self.game.tree(), &self.heading, self.footer(), self.text_style)
        }
    }

    fn footer(&self) -> Footer {
        match self.game.turn() {
            Turn::Human if self.game.is_for_one() => Footer::Keys(SLIDING_KEYS.to_vec()),
            Turn::Human => Footer::Prompt { question: "move, or help> ", typed: self.typed.clone() },
            Turn::Computer => {
                let mut keys = vec![KeyHint::new("", "the computer is playing")];
                if !self.game.has_human() {
                    keys.push(KeyHint::new("q", "stop"));
                }
                Footer::Keys(keys)
            }
            Turn::Over => {
                let mut keys = vec![
                    KeyHint::new("Save this game?", ""),
                    KeyHint::new("y", "yes"),
                    KeyHint::new("n", "no"),
                ];
                if self.game.has_human() {
                    keys.push(KeyHint::new("u", "go back"));
                }
                Footer::Keys(keys)
            }
        }
    }

    /// Returns how long to wait before the computer moves, if it is its turn.
    fn computers_pause(&self) -> Option<Duration> {
        if self.game.turn() != Turn::Computer {
            None
        } else if self.game.has_human() {
            Some(PAUSE_BEFORE_REPLY)
        } else if self.game.is_for_one() {
            Some(PAUSE_IN_GAME_FOR_ONE)
        } else {
            Some(PAUSE_IN_SELF_PLAY)
        }
    }

    fn take(&mut self, input: UserInput, hotspots: &Hotspots) {
        match input {
            UserInput::Timeout => self.game.move_computer(),
            UserInput::Interrupt => self.enter("quit"),
            UserInput::Key(key) => self.take_key(key),
            UserInput::Click(at) => {
                if let Some(Hotspot::Square(square)) = hotspots.at(at) {
                    self.take_click(square);
                }
            }
            UserInput::Wheel { .. } | UserInput::Resize => {}
        }
    }

    fn take_key(&mut self, key: KeyCode) {
        if self.game.turn() == Turn::Over {
            if key == KeyCode::Char('u') {
                self.enter("undo");
            }
        } else if self.game.has_human() {
            self.take_players_key(key);
        } else if matches!(key, KeyCode::Char('q') | KeyCode::Esc) {
            self.enter("quit");
        }
    }

    fn take_players_key(&mut self, key: KeyCode) {
        // A key that is pressed during the computer's pause is not lost: the computer moves at once.
        while self.game.turn() == Turn::Computer {
            self.game.move_computer();
        }
        let line = if self.game.is_for_one() {
            sliding_command(key).map(str::to_owned)
        } else {
            self.edit_line(key)
        };
        if let Some(line) = line
            && self.game.turn() != Turn::Over
        {
            self.enter(&line);
        }
    }

    /// Edits the line that is being typed, and returns it once it is entered.
    fn edit_line(&mut self, key: KeyCode) -> Option<String> {
        match key {
            KeyCode::Enter => {
                let line = std::mem::take(&mut self.typed);
                if !line.trim().is_empty() {
                    return Some(line);
                }
            }
            KeyCode::Char(character) => self.typed.push(character),
            KeyCode::Backspace => {
                self.typed.pop();
            }
            KeyCode::Esc => self.typed.clear(),
            _ => {}
        }
        None
    }

    /// Types the name of a square that was clicked, and enters the move once it is whole.
    fn take_click(&mut self, square: Coordinates) {
        if self.game.turn() != Turn::Human || self.game.is_for_one() {
            return;
        }
        self.typed += &square.to_string();
        let needs_second_square = self.is_chess && self.typed.len() < TWO_SQUARES_LEN;
        if !needs_second_square {
            let line = std::mem::take(&mut self.typed);
            self.enter(&line);
        }
    }

    /// Says whether all that was pasted after the key which was just taken must be left out.
    ///
    /// After a fault they would be played for the wrong side. After the end, the `N` of a knight would discard the game.
    fn stops_paste(&self, key: KeyCode) -> bool {
        let is_fault = key == KeyCode::Enter && matches!(self.answer, Some(Notice::Fault { .. }));
        // Any key can end the game, because it has the computer make its move at once.
        let is_end = self.game.turn() == Turn::Over;
        !self.game.is_for_one() && (is_fault || is_end)
    }

    /// Adds to the answer that the rest of a paste was not taken.
    fn leave_out(&mut self, rest: &str) {
        let Some(first_line) = rest.lines().find(|line| !line.trim().is_empty()) else { return };
        let left_out = format!("the paste was left out from {} on", quoted(first_line.trim().as_bytes()));
        match &mut self.answer {
            Some(Notice::Fault { help, .. }) => *help = Some(left_out),
            _ => {
                let ending = self.game.ending.as_deref().unwrap_or_default();
                self.answer = Some(Notice::Plain(format!("{ending}; {left_out}")));
            }
        }
    }

    fn enter(&mut self, line: &str) {
        self.answer = match self.game.enter(line) {
            Ok(answer) => answer.map(Notice::Plain),
            Err(reason) => Some(Notice::Fault { reason, help: None }),
        };
    }
}

/// Returns the move or the command that a key stands for in 2048.
fn sliding_command(key: KeyCode) -> Option<&'static str> {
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
