//! The terminal in full-screen mode. It is restored however the process ends.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use crossterm::{cursor, execute};
use ratatui::layout::Position;
use ratatui::{DefaultTerminal, Frame};

use super::screen::Targets;
use crate::write::files::{CleanupGuard, on_interrupt};

pub fn has_screen() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub enum Input {
    Key(KeyCode),
    /// Ctrl-C or Ctrl-D.
    Interrupt,
    Click(Position),
    /// The wheel, as the arrow key that it stands for.
    Wheel(KeyCode, Position),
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
    let _ = execute!(io::stdout(), event::DisableMouseCapture, cursor::Show);
}

impl Terminal {
    pub fn open() -> io::Result<Terminal> {
        let _cleanup = on_interrupt(restore);
        // Whether to use colour has been decided already.
        crossterm::style::force_color_output(true);
        let terminal = ratatui::try_init()
            .and_then(|terminal| execute!(io::stdout(), event::EnableMouseCapture).map(|()| terminal));
        // ratatui's own drop would print to a terminal that may be gone, and `restore` does its work.
        Ok(Terminal { terminal: std::mem::ManuallyDrop::new(terminal.inspect_err(|_| restore())?), _cleanup })
    }

    pub fn draw(&mut self, draw: impl FnOnce(&mut Frame) -> Targets) -> io::Result<Targets> {
        let mut targets = Targets::default();
        self.terminal.draw(|frame| targets = draw(frame))?;
        Ok(targets)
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
                Event::Mouse(mouse) => {
                    let at = Position::new(mouse.column, mouse.row);
                    match mouse.kind {
                        event::MouseEventKind::Down(event::MouseButton::Left) => return Ok(Input::Click(at)),
                        event::MouseEventKind::ScrollUp => return Ok(Input::Wheel(KeyCode::Up, at)),
                        event::MouseEventKind::ScrollDown => return Ok(Input::Wheel(KeyCode::Down, at)),
                        _ => {}
                    }
                }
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
