//! The conversation with a chess engine.

use std::io::ErrorKind;

use super::answer::Answer;
use super::limit::Limit;
use super::offer::{CastlingRules, EngineRules, MULTI_PV, Offer, UCI_CHESS960, UCI_VARIANT};
use super::process::{EngineProcess, KillSwitch, PipeFault, Wait};
use super::watch::{ANSWER_TIME, Step, Watch};
use crate::games::GameKind;
use crate::search::effort::Lines;
use crate::text::printable;

/// This command is tried when none is given.
const USUAL_ENGINE: &str = "stockfish";
const NO_ENGINE: &str = "chess needs an engine: install Stockfish (`apt install stockfish`, \
    `brew install stockfish`), or name another with --engine";

/// These options are set, where an engine has them, before the user's own.
/// A move from a book has no score, and a search on several threads cannot be repeated.
const USUAL_OPTIONS: [(&str, &str); 2] = [("OwnBook", "false"), ("Threads", "1")];

/// GNU Chess is held to this depth. It aborts if it reaches sixty plies at once, as it does in simple endings.
const GNU_CHESS_DEPTH: u32 = 20;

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

    /// Returns the number of lines that it asks for, if it is the option for that.
    pub fn line_count(&self) -> Option<usize> {
        if self.name.eq_ignore_ascii_case(MULTI_PV) { self.value.trim().parse().ok() } else { None }
    }
}

/// A way in which an engine fails.
#[derive(Debug)]
pub enum EngineFault {
    /// Its process has ended. Another may do better.
    Died,
    /// The text follows the engine's name in a sentence.
    Other(String),
}

impl From<PipeFault> for EngineFault {
    fn from(fault: PipeFault) -> EngineFault {
        match fault {
            PipeFault::Closed => EngineFault::Died,
            PipeFault::Flooded => EngineFault::Other("wrote a flood of lines, and no answer".to_owned()),
        }
    }
}

pub struct Engine {
    command: String,
    pub(super) process: EngineProcess,
    pub(super) offer: Offer,
    /// The game that it is set to.
    game: GameKind,
}

impl Engine {
    /// Starts an engine, or Stockfish if no command is given, and sets its options. The error is a whole message.
    pub fn start(
        command: Option<&str>,
        options: &[EngineOption],
        lines: Lines,
        switch: &KillSwitch,
    ) -> Result<Engine, String> {
        let name = command.unwrap_or(USUAL_ENGINE);
        let process = EngineProcess::start(name, switch).map_err(|error| match command {
            None if error.kind() == ErrorKind::NotFound => NO_ENGINE.to_owned(),
            _ => format!("the engine {name} cannot be started: {error}"),
        })?;
        let mut engine =
            Engine { command: name.to_owned(), process, offer: Offer::default(), game: GameKind::Chess };
        match engine.set_up(options, lines) {
            Ok(()) => Ok(engine),
            Err(fault) => Err(engine.explain(&fault)),
        }
    }

    fn set_up(&mut self, options: &[EngineOption], lines: Lines) -> Result<(), EngineFault> {
        self.ask("uci", "uciok")?;
        for (name, value) in USUAL_OPTIONS {
            self.set_option_if_offered(name, value);
        }
        if lines != Lines::None {
            self.set_option_if_offered(MULTI_PV, &lines.among(self.offer.most_lines()).to_string());
        }
        for EngineOption { name, value } in options {
            if self.offer.option(name).is_none() {
                let offered = self.offer.options.join(", ");
                return Err(EngineFault::Other(format!("has no option {name}; it has: {offered}")));
            }
            self.set_option_if_offered(name, value);
        }
        self.ask("isready", "readyok")
    }

    /// Returns the name that the engine gives itself, or else its command.
    pub fn name(&self) -> &str {
        if self.offer.name.is_empty() { &self.command } else { &self.offer.name }
    }

    /// Returns the likely reason why it values fewer moves than are asked for.
    pub fn why_short_of_lines(&self) -> String {
        if self.offer.option(MULTI_PV).is_none() {
            return format!("it lacks the option {MULTI_PV}, so it values only its best move");
        }
        format!("it gives {} at the most, and may give fewer in a short search", self.offer.most_lines())
    }

    /// Returns a message that names the engine, and goes on with `what` it did wrong.
    pub fn failure(&self, what: &str) -> String {
        format!("the engine {} {}", self.command, printable(what))
    }

    /// Returns the message for one of the engine's faults.
    pub fn explain(&self, fault: &EngineFault) -> String {
        let EngineFault::Other(what) = fault else { return self.explain_death() };
        self.failure(what)
    }

    fn explain_death(&self) -> String {
        let end = self.process.describe_end();
        let details = if end.is_empty() { String::new() } else { format!(" ({})", end.join(", ")) };
        self.failure(&format!("stopped before it answered{details}"))
    }

    /// Returns a message that says why the engine cannot play by these rules, if it cannot.
    pub fn refusal(&self, rules: EngineRules) -> Option<String> {
        let why = self.offer.refusal(rules)?;
        Some(self.failure(&why))
    }

    /// Searches the position that a `position` command gives, with nothing remembered from other searches.
    pub fn search(
        &mut self,
        rules: EngineRules,
        position_command: &str,
        limit: Limit,
    ) -> Result<Answer, EngineFault> {
        self.set_rules(rules)?;
        self.process.write_line("ucinewgame");
        self.ask("isready", "readyok")?;
        self.process.write_line(position_command);
        self.process.write_line(&self.go_command(limit));
        let mut wait = Wait::begin();
        let mut watch = Watch::new(limit);
        loop {
            let line = self.process.read_line(&mut wait)?;
            match watch.step(line.as_deref(), wait.elapsed) {
                Step::Listen => {}
                Step::SendStop => self.process.write_line("stop"),
                Step::Finish(answer) => return Ok(answer),
                Step::GiveUp(why) => return Err(EngineFault::Other(why)),
            }
        }
    }

    pub(super) fn go_command(&self, limit: Limit) -> String {
        let command = limit.go_command();
        let has_depth = matches!(limit, Limit::Depth(_));
        if self.name().starts_with("GNU Chess") && !has_depth {
            format!("{command} depth {GNU_CHESS_DEPTH}")
        } else {
            command
        }
    }

    pub(super) fn set_rules(&mut self, rules: EngineRules) -> Result<(), EngineFault> {
        if let Some(why) = self.offer.refusal(rules) {
            return Err(EngineFault::Other(why));
        }
        if self.game != rules.game {
            self.game = rules.game;
            self.set_option_if_offered(UCI_VARIANT, &rules.game.engine_name());
        }
        let is_chess960 = rules.castling == CastlingRules::Chess960;
        self.set_option_if_offered(UCI_CHESS960, &is_chess960.to_string());
        Ok(())
    }

    pub(super) fn set_option_if_offered(&self, name: &str, value: &str) {
        if let Some(name) = self.offer.option(name) {
            self.process.write_line(&format!("setoption name {name} value {value}"));
        }
    }

    /// Sends a command and waits for its answer. It notes whatever the engine says of itself on the way.
    pub(super) fn ask(&mut self, command: &str, answer: &str) -> Result<(), EngineFault> {
        self.process.write_line(command);
        let mut wait = Wait::begin();
        while wait.elapsed < ANSWER_TIME {
            match self.process.read_line(&mut wait)? {
                Some(line) if line == answer => return Ok(()),
                Some(line) => self.offer.take_line(&line),
                None => {}
            }
        }
        let seconds = ANSWER_TIME.as_secs();
        Err(EngineFault::Other(format!(
            "did not answer `{command}` in {seconds} seconds; does it speak UCI?"
        )))
    }
}
