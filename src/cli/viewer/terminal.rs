//! The terminal in full-screen mode. It is restored however the process ends.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute};
use ratatui::{DefaultTerminal, Frame};

use crate::write::files::{CleanupGuard, on_interrupt};

pub fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub enum Input {
    Key(KeyCode),
    /// Ctrl-C or Ctrl-D.
    Interrupt,
    Resize,
    Timeout,
}

/// Dropping it restores the terminal. So does a panic, through ratatui's hook, and so does a signal.
pub struct Terminal {
    terminal: std::mem::ManuallyDrop<DefaultTerminal>,
    _cleanup: CleanupGuard,
}

fn restore() {
    let _ = ratatui::try_restore();
    let _ = execute!(io::stdout(), cursor::Show);
}

impl Terminal {
    pub fn open() -> io::Result<Terminal> {
        let _cleanup = on_interrupt(restore);
        // Whether to use colour has been decided already.
        crossterm::style::force_color_output(true);
        // ratatui's own drop would print to a terminal that may be gone, and `restore` does its work.
        Ok(Terminal {
            terminal: std::mem::ManuallyDrop::new(ratatui::try_init().inspect_err(|_| restore())?),
            _cleanup,
        })
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame)) -> io::Result<()> {
        self.terminal.draw(draw).map(drop)
    }

    /// The rows of the screen.
    pub fn height(&self) -> usize {
        self.terminal.size().map_or(24, |size| size.height.into())
    }

    /// Waits for a key, for no longer than `timeout` if that is given.
    pub fn input(&mut self, timeout: Option<Duration>) -> io::Result<Input> {
        loop {
            if !timeout.map_or(Ok(true), event::poll)? {
                return Ok(Input::Timeout);
            }
            match event::read()? {
                Event::Key(key) if key.kind == KeyEventKind::Release => {}
                Event::Key(key) if key.modifiers.contains(KeyModifiers::CONTROL) => match key.code {
                    KeyCode::Char('c' | 'd') => return Ok(Input::Interrupt),
                    KeyCode::Char('j') => return Ok(Input::Key(KeyCode::Enter)),
                    KeyCode::Char('h') => return Ok(Input::Key(KeyCode::Backspace)),
                    _ => {}
                },
                Event::Key(key) => return Ok(Input::Key(key.code)),
                Event::Resize(..) => return Ok(Input::Resize),
                _ => {}
            }
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}
