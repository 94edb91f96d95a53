//! The terminal in full-screen mode. It is restored however the process ends.

use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::time::Duration;

use crossterm::event::{self, KeyCode};
use crossterm::{cursor, execute};
use ratatui::{DefaultTerminal, Frame};

use super::hotspots::Hotspots;
use super::user_input::UserInput;
use crate::cli::signals::{hang_up, write_last_words};
use crate::spawning::no_thread;
use crate::write::files::{CleanupGuard, on_interrupt};

/// The rows that a terminal is taken to have if it does not say.
const USUAL_HEIGHT: usize = 24;

/// A paste has ended once no key has come for this long. Nobody types so quickly after reading a message.
const PAUSE_AFTER_PASTE: Duration = Duration::from_millis(80);

/// The terminal is asked so often whether it is still there.
const WATCH_INTERVAL: Duration = Duration::from_millis(200);

/// Says whether standard output is a terminal that can show the viewer.
pub fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// A screen with its keys and its mouse. The tests have one that follows a script.
pub trait Console {
    /// Shows the screen that `draw` draws, and returns its hotspots.
    fn draw(&mut self, draw: &dyn Fn(&mut Frame) -> Hotspots) -> io::Result<Hotspots>;

    /// Waits for an input, for no longer than `timeout` if that is given.
    fn input(&mut self, timeout: Option<Duration>) -> io::Result<UserInput>;

    /// Takes the keys that come with no pause between them, as the rest of a paste does, and returns their text.
    fn rest_of_paste(&mut self) -> io::Result<String> {
        let mut text = String::new();
        loop {
            match self.input(Some(PAUSE_AFTER_PASTE))? {
                UserInput::Key(KeyCode::Char(character)) => text.push(character),
                UserInput::Key(KeyCode::Enter) => text.push('\n'),
                UserInput::Key(_) => {}
                _ => return Ok(text),
            }
        }
    }
}

/// Dropping this restores the terminal. So does a panic, through ratatui's hook, and so does a signal.
pub struct Terminal {
    /// ratatui's own drop would print to a terminal that may be gone, and [`restore`] does its work.
    terminal: ManuallyDrop<DefaultTerminal>,
    _restore_on_signal: CleanupGuard,
    _watch: HangUpWatch,
}

impl Terminal {
    pub fn open() -> io::Result<Terminal> {
        let watch = HangUpWatch::start()?;
        let restore_on_signal = on_interrupt(|| write_last_words(restore_for_good));
        // The choice to use colour or not has been made already.
        crossterm::style::force_color_output(true);
        match enter_full_screen() {
            Ok(terminal) => Ok(Terminal {
                terminal: ManuallyDrop::new(terminal),
                _restore_on_signal: restore_on_signal,
                _watch: watch,
            }),
            Err(error) => {
                restore();
                Err(error)
            }
        }
    }

    /// Counts the rows of the screen.
    pub fn height(&self) -> usize {
        self.terminal.size().map_or(USUAL_HEIGHT, |size| size.height.into())
    }
}

impl Console for Terminal {
    fn draw(&mut self, draw: &dyn Fn(&mut Frame) -> Hotspots) -> io::Result<Hotspots> {
        let mut hotspots = Hotspots::default();
        self.terminal.draw(|frame| hotspots = draw(frame))?;
        Ok(hotspots)
    }

    fn input(&mut self, timeout: Option<Duration>) -> io::Result<UserInput> {
        loop {
            if let Some(timeout) = timeout
                && !event::poll(timeout)?
            {
                return Ok(UserInput::Timeout);
            }
            if let Some(input) = UserInput::of_event(event::read()?) {
                return Ok(input);
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Ends the process if the terminal is closed, for as long as this lives.
///
/// No signal tells of that if hang-ups are ignored, and crossterm would try to read the next key for ever.
struct HangUpWatch {
    /// The watching thread holds this only weakly, and ends once it is gone.
    _running: Arc<()>,
}

impl HangUpWatch {
    fn start() -> io::Result<HangUpWatch> {
        let running = Arc::new(());
        let weak_running = Arc::downgrade(&running);
        let started = std::thread::Builder::new().spawn(move || {
            while weak_running.strong_count() > 0 {
                if !io::stdout().is_terminal() {
                    hang_up();
                }
                std::thread::sleep(WATCH_INTERVAL);
            }
        });
        started.map_err(|error| no_thread("watch the terminal", error))?;
        Ok(HangUpWatch { _running: running })
    }
}

fn enter_full_screen() -> io::Result<DefaultTerminal> {
    let terminal = ratatui::try_init()?;
    execute!(io::stdout(), event::EnableMouseCapture)?;
    // A terminal that cannot mark a paste sends it as keys.
    let _ = execute!(io::stdout(), event::EnableBracketedPaste);
    Ok(terminal)
}

fn restore() {
    let _ = ratatui::try_restore();
    let _ = execute!(io::stdout(), event::DisableMouseCapture, cursor::Show, event::DisableBracketedPaste);
}

/// Restores the terminal for a process that a signal is ending.
///
/// Another thread may be in the middle of drawing. Standard output stays locked, so that it cannot hide the cursor again.
fn restore_for_good() {
    let locked = io::stdout().lock();
    restore();
    std::mem::forget(locked);
}
