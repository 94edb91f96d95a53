//! A run of kifu on a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::scratch::{KIFU, Scratch};

/// This limit is only there to turn a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

pub const RIGHT_ARROW: &str = "\x1b[C";
pub const END_KEY: &str = "\x1b[F";
pub const WHEEL_UP: &str = "\x1b[<64;1;1M";

/// A run of kifu on a terminal of 80 columns and 24 rows.
pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// The line settings before the program began.
    settings: String,
}

impl Terminal {
    pub fn open(scratch: &Scratch, line: &str) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let settings = line_settings(&*pair.master);
        let mut command = CommandBuilder::new(KIFU);
        command.args(line.split(' '));
        command.cwd(scratch.path(""));
        command.env("TERM", "xterm-256color");
        let child = pair.slave.spawn_command(command).unwrap();
        let output = read_in_background(pair.master.try_clone_reader().unwrap());
        let keys = pair.master.take_writer().unwrap();
        let emulator = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        Terminal { child, master: pair.master, keys, output, emulator, settings }
    }

    /// Returns the text that is on the screen.
    pub fn contents(&self) -> String {
        self.emulator.screen().contents()
    }

    /// Types `keys`, and waits until the screen shows `words`.
    #[track_caller]
    pub fn expect(&mut self, keys: &str, words: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
        while !self.contents().contains(words) {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(_) => panic!("{words:?} never came:\n{}", self.contents()),
            }
        }
    }

    /// Types `keys`, and says whether the program ends within half a second.
    pub fn ends_after(&mut self, keys: &str) -> bool {
        // The program may have ended already.
        let _ = self.keys.write_all(keys.as_bytes());
        let deadline = Instant::now() + Duration::from_millis(500);
        loop {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(error) => return error == RecvTimeoutError::Disconnected,
            }
        }
    }

    /// Returns the keys that stand for a click on the first place where the screen shows `word`.
    pub fn click_on(&self, word: &str) -> String {
        for (row, line) in (1..).zip(self.contents().lines()) {
            if let Some((before, _)) = line.split_once(word) {
                let column = before.chars().count() + 1;
                return format!("\x1b[<0;{column};{row}M");
            }
        }
        panic!("{word:?} is not on the screen:\n{}", self.contents());
    }

    /// Waits for the program to end, checks that the terminal is as it was found, and returns the exit code.
    pub fn close(mut self) -> u32 {
        loop {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(RecvTimeoutError::Disconnected) => break,
                Err(RecvTimeoutError::Timeout) => panic!("the program did not end"),
            }
        }
        let code = self.child.wait().unwrap().exit_code();
        assert!(!self.emulator.screen().alternate_screen());
        assert!(!self.emulator.screen().hide_cursor());
        assert_eq!(line_settings(&*self.master), self.settings);
        code
    }
}

fn line_settings(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap())
}

/// Reads on a thread of its own, so that a wait for output can have a time limit.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = channel();
    std::thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(len @ 1..) = reader.read(&mut buffer) {
            let _ = sender.send(buffer[..len].to_vec());
        }
    });
    receiver
}
