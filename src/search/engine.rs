//! A chess engine in a process of its own, spoken to in UCI.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, bounded};

use super::uci::{Answer, offered_option};
use crate::games::GameKind;
use crate::text::{decode, printable};
use crate::write::files::cleanup::{CleanupGuard, on_interrupt};

/// How long an engine may take to answer.
const PATIENCE: Duration = Duration::from_secs(15);
const UCI_VARIANT: &str = "UCI_Variant";

const LONGEST_LINE: u64 = 1 << 16;
/// Debian installs it where a path often does not lead.
const USUAL_ENGINES: [&str; 2] = ["stockfish", "/usr/games/stockfish"];

/// When an engine stops thinking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Depth(u32),
    Nodes(u64),
    Milliseconds(u64),
}

#[derive(Clone, Debug)]
pub struct EngineOption {
    name: String,
    value: String,
}

impl EngineOption {
    pub fn parse(text: &str) -> Result<EngineOption, &'static str> {
        let (name, value) = text
            .split_once('=')
            .filter(|_| !text.contains(char::is_control))
            .ok_or("write it as NAME=VALUE, on one line")?;
        Ok(EngineOption { name: name.trim().to_owned(), value: value.to_owned() })
    }
}

pub struct Engine {
    command: String,
    child: Arc<Mutex<Child>>,
    input: ChildStdin,
    lines: Receiver<String>,
    options: Vec<String>,
    /// The values that it offers for `UCI_Variant`.
    variants: Vec<String>,
    /// The game that it is set to.
    game: GameKind,
    _cleanup: CleanupGuard,
}

fn spawn(command: &str) -> std::io::Result<Child> {
    let words = shlex::split(command).filter(|words| !words.is_empty() && !Path::new(command).is_file());
    let words = words.unwrap_or_else(|| vec![command.to_owned()]);
    let mut process = Command::new(&words[0]);
    // In a group of its own, so that what a wrapper script starts can be stopped with it.
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut process, 0);
    process.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()
}

fn stop(child: &Mutex<Child>) {
    let mut child = child.lock().unwrap_or_else(PoisonError::into_inner);
    #[cfg(target_os = "linux")]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(&child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill().and_then(|()| child.wait());
}

impl Engine {
    pub fn start(command: Option<&str>, options: &[EngineOption]) -> Result<Engine, String> {
        let (command, mut child) = match command {
            Some(command) => (command, spawn(command).map_err(|error| format!("the engine {command} cannot be started: {error}"))?),
            None => (USUAL_ENGINES.into_iter().find_map(|command| Some((command, spawn(command).ok()?))))
                .ok_or("chess needs an engine: install Stockfish (`apt install stockfish`, `brew install stockfish`), or name another with --engine")?,
        };
        let (input, output) = child.stdin.take().zip(child.stdout.take()).ok_or("the engine has no pipes")?;
        let (sender, lines) = bounded(64);
        std::thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|len| len > 0)
                && sender.send(decode(line.trim_ascii()).into_owned()).is_ok()
            {
                line.clear();
            }
        });
        let child = Arc::new(Mutex::new(child));
        let _cleanup = on_interrupt({
            let child = child.clone();
            move || stop(&child)
        });
        let mut engine = Engine {
            command: command.to_owned(),
            child,
            input,
            lines,
            options: Vec::new(),
            variants: Vec::new(),
            game: GameKind::Chess,
            _cleanup,
        };
        engine.ask("uci", "uciok")?;
        for EngineOption { name, value } in options {
            engine.set(name, value)?;
        }
        engine.ask("isready", "readyok")?;
        Ok(engine)
    }

    pub fn failure(&self, what: &str) -> String {
        format!("the engine {} {}", self.command, printable(what))
    }

    fn send(&mut self, command: &str) -> Result<(), String> {
        self.input
            .write_all(format!("{command}\n").as_bytes())
            .map_err(|_| self.failure("stopped before it answered"))
    }

    /// `None` once the deadline has passed.
    fn next_line(&self, deadline: Instant) -> Result<Option<String>, String> {
        match self.lines.recv_deadline(deadline) {
            Err(RecvTimeoutError::Disconnected) => Err(self.failure("stopped before it answered")),
            line => Ok(line.ok().filter(|_| Instant::now() < deadline)),
        }
    }

    /// Sends a command and waits for its answer, noting any options that are offered on the way.
    fn ask(&mut self, command: &str, answer: &str) -> Result<(), String> {
        self.send(command)?;
        let deadline = Instant::now() + PATIENCE;
        while let Some(line) = self.next_line(deadline)? {
            if line == answer {
                return Ok(());
            }
            if let Some((name, values)) = offered_option(&line).filter(|_| self.options.len() < 1000) {
                self.options.push(name.to_owned());
                if name.eq_ignore_ascii_case(UCI_VARIANT) {
                    self.variants = values.map(str::to_owned).collect();
                }
            }
        }
        Err(self.failure(&format!(
            "did not answer `{command}` in {} seconds; does it speak UCI?",
            PATIENCE.as_secs()
        )))
    }

    fn has_option(&self, name: &str) -> bool {
        self.options.iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        if !self.has_option(name) {
            return Err(self.failure(&format!("has no option {name}; it has: {}", self.options.join(", "))));
        }
        self.send(&format!("setoption name {name} value {value}"))
    }

    /// Why it cannot play a game, if it cannot.
    pub fn refusal(&self, game: GameKind) -> Option<String> {
        let (title, name) = (game.title(), game.engine_name());
        (game.is_variant() && !self.variants.contains(&name)).then(|| {
        self.failure(&format!("cannot play {title}: that takes one with {name} among its {UCI_VARIANT} values, such as Fairy-Stockfish"))
    })
    }

    /// Sets the rules for the searches that follow.
    pub fn set_game(&mut self, game: GameKind, is_chess960: bool) -> Result<(), String> {
        self.refusal(game).map_or(Ok(()), Err)?;
        if std::mem::replace(&mut self.game, game) != game {
            self.set(UCI_VARIANT, &game.engine_name())?;
        }
        if is_chess960 || self.has_option("UCI_Chess960") {
            self.set("UCI_Chess960", &is_chess960.to_string())?;
        }
        Ok(())
    }

    /// Searches after a `position` command, with nothing remembered from other searches.
    pub fn search(&mut self, position: &str, limit: Limit) -> Result<Answer, String> {
        self.ask("ucinewgame\nisready", "readyok")?;
        self.send(&match limit {
            Limit::Depth(depth) => format!("{position}\ngo depth {depth}"),
            Limit::Nodes(nodes) => format!("{position}\ngo nodes {nodes}"),
            Limit::Milliseconds(time) => format!("{position}\ngo movetime {time}"),
        })?;
        let (mut answer, mut is_overdue, began) = (Answer::default(), false, Instant::now());
        loop {
            if matches!(limit, Limit::Milliseconds(time) if began.elapsed() > Duration::from_millis(time) + PATIENCE)
            {
                return Err(self.failure("did not move when its time was up"));
            }
            let Some(line) = self.next_line(Instant::now() + PATIENCE)? else {
                // A long search may be quiet, but an engine that works answers this at any time.
                if std::mem::replace(&mut is_overdue, true) {
                    return Err(self.failure("has stopped answering"));
                }
                self.send("isready")?;
                continue;
            };
            is_overdue = false;
            if answer.take_line(&line) {
                return Ok(answer);
            }
        }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        stop(&self.child);
    }
}
