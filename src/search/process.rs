//! An engine's process: starting it, writing to it, reading its lines with a deadline, and stopping it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, bounded};

use crate::text::decode;
use crate::write::files::cleanup::{CleanupGuard, on_interrupt};

/// A line of more bytes than this is read in pieces.
const LONGEST_LINE: u64 = 1 << 16;
/// The most lines that are read before they are asked for.
const LINES_AHEAD: usize = 64;

/// The process has closed a pipe, most likely because it has ended.
pub struct Closed;

/// A running engine. It is stopped when this is dropped, or when kifu is interrupted.
pub struct EngineProcess {
    child: Arc<Mutex<Child>>,
    input: ChildStdin,
    lines: Receiver<String>,
    _cleanup: CleanupGuard,
}

impl EngineProcess {
    /// Starts a command, with no shell.
    pub fn start(command: &str) -> io::Result<EngineProcess> {
        let mut child = spawn(&words_of(command))?;
        let input = child.stdin.take().expect("the input is piped");
        let output = child.stdout.take().expect("the output is piped");

        // A pipe cannot be read with a deadline, but a channel can.
        let (sender, lines) = bounded(LINES_AHEAD);
        std::thread::spawn(move || forward_lines(output, sender));

        let child = Arc::new(Mutex::new(child));
        let interrupted_child = Arc::clone(&child);
        let cleanup = on_interrupt(move || stop(&interrupted_child));
        Ok(EngineProcess { child, input, lines, _cleanup: cleanup })
    }

    pub fn write_line(&mut self, line: &str) -> Result<(), Closed> {
        self.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| Closed)
    }

    /// Returns the next line, or `None` once the deadline has passed, even if lines are still coming.
    pub fn read_line(&self, deadline: Instant) -> Result<Option<String>, Closed> {
        match self.lines.recv_deadline(deadline) {
            Ok(line) if Instant::now() < deadline => Ok(Some(line)),
            Ok(_) | Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Closed),
        }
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

fn spawn(words: &[String]) -> io::Result<Child> {
    let mut command = Command::new(&words[0]);
    command.args(&words[1..]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    // It gets a group of its own, so that whatever a wrapper script starts can be stopped with it.
    #[cfg(target_os = "linux")]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command.spawn()
}

/// Sends each line of the output, trimmed, until the output ends or nobody listens.
fn forward_lines(output: ChildStdout, sender: Sender<String>) {
    let mut output = BufReader::new(output);
    let mut line = Vec::new();
    loop {
        line.clear();
        let Ok(1..) = output.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) else { return };
        let text = decode(line.trim_ascii()).into_owned();
        if sender.send(text).is_err() {
            return;
        }
    }
}

/// Kills the process and waits for it. Errors are passed over, because it may have ended already.
fn stop(child: &Mutex<Child>) {
    let mut child = child.lock().unwrap_or_else(PoisonError::into_inner);
    #[cfg(target_os = "linux")]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    }
    if child.kill().is_ok() {
        let _ = child.wait();
    }
}
