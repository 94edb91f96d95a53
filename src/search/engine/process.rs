//! An engine's process: starting it, writing to it and reading from it without ever blocking, and stopping it.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded, unbounded};

use crate::locking::lock;
use crate::text::decode;
use crate::write::files::cleanup::{CleanupGuard, on_interrupt};

/// Debian installs engines in this folder, which `PATH` often lacks.
const GAMES_FOLDER: &str = "/usr/games";

/// A line of more bytes than this is read in pieces.
const LONGEST_LINE: u64 = 1 << 16;
/// The most lines that are read before they are asked for.
const LINES_AHEAD: usize = 64;
/// An engine that writes more than this many bytes before an answer is flooding.
const MOST_BYTES: usize = 64 << 20;
/// A shorter line counts as this many bytes, so that a flood of empty lines is soon noticed too.
const LEAST_LINE_BYTES: usize = 256;

/// One reading waits for no longer than this.
const TICK: Duration = Duration::from_millis(200);
/// If a reading seems to have taken longer than this, kifu was suspended, which is no fault of the engine's.
const LONGEST_TICK: Duration = Duration::from_secs(1);

pub enum PipeFault {
    /// The process has closed its output, most likely because it has ended.
    Closed,
    Flooded,
}

/// The time and the output that have gone by in the wait for one answer.
pub struct Wait {
    pub elapsed: Duration,
    last_reading: Instant,
    bytes: usize,
}

impl Wait {
    pub fn begin() -> Wait {
        Wait { elapsed: Duration::ZERO, last_reading: Instant::now(), bytes: 0 }
    }

    fn tick(&mut self) {
        let now = Instant::now();
        self.elapsed += (now - self.last_reading).min(LONGEST_TICK);
        self.last_reading = now;
    }
}

/// A switch by which another thread kills an engine, and keeps any other from being started in its place.
#[derive(Clone, Default)]
pub struct KillSwitch(Arc<Mutex<SwitchState>>);

#[derive(Default)]
struct SwitchState {
    is_thrown: bool,
    /// The engine that was started last.
    child: Weak<Mutex<Child>>,
}

impl KillSwitch {
    /// Kills the engine, and does not wait for it to end.
    pub fn throw(&self) {
        let mut state = lock(&self.0);
        state.is_thrown = true;
        if let Some(child) = state.child.upgrade() {
            let _ = kill(&mut lock(&child));
        }
    }
}

/// A running engine. It is stopped when this is dropped, or when kifu is interrupted.
pub struct EngineProcess {
    child: Arc<Mutex<Child>>,
    commands: Sender<String>,
    lines: Receiver<String>,
    /// The last line of its standard error comes here, once that is closed.
    last_complaint: Receiver<String>,
    _cleanup: CleanupGuard,
}

impl EngineProcess {
    /// Starts a command, with no shell.
    pub fn start(command: &str, switch: &KillSwitch) -> io::Result<EngineProcess> {
        // The lock is held until the switch knows the process, so that none can slip past it.
        let mut switch = lock(&switch.0);
        if switch.is_thrown {
            return Err(ErrorKind::Interrupted.into());
        }
        let mut child = find_and_spawn(&words_of(command))?;
        let input = child.stdin.take().expect("the input is piped");
        let output = child.stdout.take().expect("the output is piped");
        let complaints = child.stderr.take().expect("the errors are piped");

        let (commands, unwritten) = unbounded();
        let (line_sender, lines) = bounded(LINES_AHEAD);
        let (complaint_sender, last_complaint) = bounded(1);

        let child = Arc::new(Mutex::new(child));
        switch.child = Arc::downgrade(&child);
        drop(switch);
        let interrupted_child = Arc::clone(&child);
        let cleanup = on_interrupt(move || stop(&interrupted_child));
        let process = EngineProcess { child, commands, lines, last_complaint, _cleanup: cleanup };

        // A pipe cannot be read or written with a deadline, so a thread serves each of them.
        thread::Builder::new().spawn(move || write_commands(unwritten, input))?;
        thread::Builder::new().spawn(move || forward_lines(output, line_sender))?;
        thread::Builder::new().spawn(move || forward_last_line(complaints, complaint_sender))?;
        Ok(process)
    }

    /// Sends a line. If the process has ended, the next reading tells.
    pub fn write_line(&self, line: &str) {
        let _ = self.commands.send(format!("{line}\n"));
    }

    /// Returns the next line, or `None` if none comes in a moment. Either is counted in `wait`.
    pub fn read_line(&self, wait: &mut Wait) -> Result<Option<String>, PipeFault> {
        self.read_line_within(TICK, wait)
    }

    /// Returns the next line, or `None` if none comes within `moment`.
    pub fn read_line_within(&self, moment: Duration, wait: &mut Wait) -> Result<Option<String>, PipeFault> {
        let received = self.lines.recv_timeout(moment);
        wait.tick();
        let line = match received {
            Ok(line) => line,
            // A child of the engine's can hold the pipe open after the engine has died.
            Err(RecvTimeoutError::Timeout) if self.failure_status().is_some() => {
                return Err(PipeFault::Closed);
            }
            Err(RecvTimeoutError::Timeout) => return Ok(None),
            Err(RecvTimeoutError::Disconnected) => return Err(PipeFault::Closed),
        };
        wait.bytes += line.len().max(LEAST_LINE_BYTES);
        if wait.bytes > MOST_BYTES { Err(PipeFault::Flooded) } else { Ok(Some(line)) }
    }

    /// Tells how a process ended, as far as that is known: its status, and the last thing that it complained of.
    pub fn describe_end(&self) -> Vec<String> {
        let complaint = self.last_complaint.recv_timeout(TICK).ok();
        let mut parts = Vec::from_iter(self.failure_status().map(|status| status.to_string()));
        parts.extend(complaint.map(|complaint| format!("it wrote \"{complaint:.200}\"")));
        parts
    }

    /// Returns the status of the process, if it has ended and failed. A launcher may end well, and leave an engine.
    fn failure_status(&self) -> Option<ExitStatus> {
        let mut child = lock(&self.child);
        child.try_wait().ok()?.filter(|status| !status.success())
    }
}

impl Drop for EngineProcess {
    fn drop(&mut self) {
        stop(&self.child);
    }
}

/// Splits a command into a program and its arguments, unless the whole of it names a file or it cannot be split.
fn words_of(command: &str) -> Vec<String> {
    match shlex::split(command) {
        Some(words) if !words.is_empty() && !Path::new(command).is_file() => words,
        _ => vec![command.to_owned()],
    }
}

/// Starts a program with its arguments. A bare name that is not on the `PATH` is looked for among the games.
fn find_and_spawn(words: &[String]) -> io::Result<Child> {
    let program = Path::new(&words[0]);
    let arguments = &words[1..];
    let is_bare_name = program.file_name() == Some(program.as_os_str());
    match spawn(program, arguments) {
        Err(error) if error.kind() == ErrorKind::NotFound && is_bare_name => {
            spawn(&Path::new(GAMES_FOLDER).join(program), arguments)
        }
        spawned => spawned,
    }
}

fn spawn(program: &Path, arguments: &[String]) -> io::Result<Child> {
    let mut command = Command::new(program);
    command.args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    // It gets a group of its own, so that whatever a wrapper script starts can be stopped with it.
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command.spawn()
}

/// Writes each command to the engine, until there are no more or the engine has ended.
fn write_commands(commands: Receiver<String>, mut input: ChildStdin) {
    for command in commands {
        if input.write_all(command.as_bytes()).is_err() {
            return;
        }
    }
}

/// Sends each line of the output, until the output ends or nobody listens.
fn forward_lines(output: ChildStdout, sender: Sender<String>) {
    for line in trimmed_lines(output) {
        if sender.send(line).is_err() {
            return;
        }
    }
}

/// Reads the output to its end, and sends the last line that is not empty.
fn forward_last_line(output: ChildStderr, sender: Sender<String>) {
    if let Some(line) = trimmed_lines(output).filter(|line| !line.is_empty()).last() {
        let _ = sender.send(line);
    }
}

fn trimmed_lines(output: impl Read) -> impl Iterator<Item = String> {
    let mut output = BufReader::new(output);
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let Ok(1..) = output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) else { return None };
        Some(decode(line.trim_ascii()).into_owned())
    })
}

/// Kills the process and waits for it. Errors are passed over, because it may have ended already.
fn stop(child: &Mutex<Child>) {
    let mut child = lock(child);
    if kill(&mut child).is_ok() {
        let _ = child.wait();
    }
}

/// Kills the process, with all that it has started.
fn kill(child: &mut Child) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    child.kill()
}
