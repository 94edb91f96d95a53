//! The conversation with a chess engine, in UCI. An error is a whole message for the user.

use std::time::{Duration, Instant};

use super::process::{Closed, EngineProcess};
use super::uci::{Answer, offered_option};
use crate::games::GameKind;
use crate::text::printable;

/// The time that an engine may take to answer.
const PATIENCE: Duration = Duration::from_secs(15);
/// An engine's options beyond this many are not remembered.
const MOST_OPTIONS: usize = 1000;
const UCI_VARIANT: &str = "UCI_Variant";
const UCI_CHESS960: &str = "UCI_Chess960";

/// The commands that are tried when none is given. Debian installs Stockfish in a folder that `PATH` often lacks.
const USUAL_ENGINES: [&str; 2] = ["stockfish", "/usr/games/stockfish"];
const NO_ENGINE: &str = "chess needs an engine: install Stockfish (`apt install stockfish`, \
    `brew install stockfish`), or name another with --engine";

/// The point at which a search stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Depth(u32),
    Nodes(u64),
    Milliseconds(u64),
}

impl Limit {
    fn go_command(self) -> String {
        match self {
            Limit::Depth(depth) => format!("go depth {depth}"),
            Limit::Nodes(nodes) => format!("go nodes {nodes}"),
            Limit::Milliseconds(time) => format!("go movetime {time}"),
        }
    }

    /// Says whether a search that has taken this long should have ended well before. Only a limit of time can tell.
    fn is_overrun(self, elapsed: Duration) -> bool {
        match self {
            Limit::Milliseconds(time) => elapsed > Duration::from_millis(time) + PATIENCE,
            Limit::Depth(_) | Limit::Nodes(_) => false,
        }
    }
}

/// A value that the user gives to one of the engine's options.
#[derive(Clone, Debug)]
pub struct EngineOption {
    name: String,
    value: String,
}

impl EngineOption {
    pub fn parse(text: &str) -> Result<EngineOption, &'static str> {
        match text.split_once('=') {
            Some((name, value)) if !text.contains(char::is_control) => {
                Ok(EngineOption { name: name.trim().to_owned(), value: value.to_owned() })
            }
            _ => Err("write it as NAME=VALUE, on one line"),
        }
    }
}

/// The rules by which kings castle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CastlingRules {
    Standard,
    Chess960,
}

pub struct Engine {
    command: String,
    process: EngineProcess,
    /// The names of the options that it offers.
    options: Vec<String>,
    /// The values that it offers for `UCI_Variant`.
    variants: Vec<String>,
    /// The game that it is set to.
    game: GameKind,
}

impl Engine {
    /// Starts an engine, or Stockfish if no command is given, and sets its options.
    pub fn start(command: Option<&str>, options: &[EngineOption]) -> Result<Engine, String> {
        let mut engine = match command {
            Some(command) => Engine::spawn(command)?,
            None => Engine::spawn_usual()?,
        };
        engine.ask("uci", "uciok")?;
        for option in options {
            engine.set_option(&option.name, &option.value)?;
        }
        engine.ask("isready", "readyok")?;
        Ok(engine)
    }

    fn spawn(command: &str) -> Result<Engine, String> {
        let process = EngineProcess::start(command)
            .map_err(|error| format!("the engine {command} cannot be started: {error}"))?;
        Ok(Engine {
            command: command.to_owned(),
            process,
            options: Vec::new(),
            variants: Vec::new(),
            game: GameKind::Chess,
        })
    }

    fn spawn_usual() -> Result<Engine, String> {
        for command in USUAL_ENGINES {
            if let Ok(engine) = Engine::spawn(command) {
                return Ok(engine);
            }
        }
        Err(NO_ENGINE.to_owned())
    }

    /// Returns a message that names the engine, and goes on with `what` it did wrong.
    pub fn failure(&self, what: &str) -> String {
        format!("the engine {} {}", self.command, printable(what))
    }

    /// Returns the reason why the engine cannot play a game, if it cannot.
    pub fn refusal(&self, game: GameKind) -> Option<String> {
        let name = game.engine_name();
        if !game.is_variant() || self.variants.contains(&name) {
            return None;
        }
        let need = format!("one with {name} among its {UCI_VARIANT} values, such as Fairy-Stockfish");
        Some(self.failure(&format!("cannot play {}: that takes {need}", game.title())))
    }

    /// Sets the rules for the searches that follow.
    pub fn set_game(&mut self, game: GameKind, castling: CastlingRules) -> Result<(), String> {
        if let Some(why) = self.refusal(game) {
            return Err(why);
        }
        if self.game != game {
            self.game = game;
            self.set_option(UCI_VARIANT, &game.engine_name())?;
        }
        let is_chess960 = castling == CastlingRules::Chess960;
        if is_chess960 || self.has_option(UCI_CHESS960) {
            self.set_option(UCI_CHESS960, &is_chess960.to_string())?;
        }
        Ok(())
    }

    /// Searches the position that a `position` command gives, with nothing remembered from other searches.
    pub fn search(&mut self, position_command: &str, limit: Limit) -> Result<Answer, String> {
        self.ask("ucinewgame\nisready", "readyok")?;
        self.send(&format!("{position_command}\n{}", limit.go_command()))?;
        let began = Instant::now();
        let mut answer = Answer::default();
        let mut was_prodded = false;
        while !limit.is_overrun(began.elapsed()) {
            match self.next_line(Instant::now() + PATIENCE)? {
                Some(line) => {
                    was_prodded = false;
                    let is_last = answer.take_line(&line);
                    if is_last {
                        return Ok(answer);
                    }
                }
                None if was_prodded => return Err(self.failure("has stopped answering")),
                None => {
                    // A long search may be quiet, but an engine that works answers this at any time.
                    self.send("isready")?;
                    was_prodded = true;
                }
            }
        }
        Err(self.failure("did not move when its time was up"))
    }

    fn has_option(&self, name: &str) -> bool {
        self.options.iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    fn set_option(&mut self, name: &str, value: &str) -> Result<(), String> {
        if !self.has_option(name) {
            return Err(self.failure(&format!("has no option {name}; it has: {}", self.options.join(", "))));
        }
        self.send(&format!("setoption name {name} value {value}"))
    }

    /// Sends a command and waits for its answer, noting any options that are offered on the way.
    fn ask(&mut self, command: &str, answer: &str) -> Result<(), String> {
        self.send(command)?;
        let deadline = Instant::now() + PATIENCE;
        while let Some(line) = self.next_line(deadline)? {
            if line == answer {
                return Ok(());
            }
            self.note_offered_option(&line);
        }
        let seconds = PATIENCE.as_secs();
        Err(self.failure(&format!("did not answer `{command}` in {seconds} seconds; does it speak UCI?")))
    }

    fn note_offered_option(&mut self, line: &str) {
        let Some((name, values)) = offered_option(line) else { return };
        if self.options.len() >= MOST_OPTIONS {
            return;
        }
        self.options.push(name.to_owned());
        if name.eq_ignore_ascii_case(UCI_VARIANT) {
            self.variants = values.map(str::to_owned).collect();
        }
    }

    fn send(&mut self, command: &str) -> Result<(), String> {
        self.process.write_line(command).map_err(|Closed| self.stopped())
    }

    /// Returns the next line, or `None` once the deadline has passed.
    fn next_line(&self, deadline: Instant) -> Result<Option<String>, String> {
        self.process.read_line(deadline).map_err(|Closed| self.stopped())
    }

    fn stopped(&self) -> String {
        self.failure("stopped before it answered")
    }
}
