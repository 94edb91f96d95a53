//! The last line of a screen, which lists the keys or takes an answer.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::theme::{put, safe};

/// A key, and its effect.
#[derive(Clone, Copy)]
pub struct KeyHint {
    pub key: &'static str,
    pub action: &'static str,
}

impl KeyHint {
    pub const fn new(key: &'static str, action: &'static str) -> KeyHint {
        KeyHint { key, action }
    }

    /// Counts its columns in a footer, with the three blanks around its two parts.
    fn width(&self) -> usize {
        self.key.len() + self.action.len() + 3
    }
}

pub enum Footer {
    Keys(Vec<KeyHint>),
    Prompt { question: &'static str, typed: String },
}

impl Footer {
    pub fn draw(&self, area: Rect, out: &mut Buffer) {
        let line = match self {
            Footer::Keys(hints) => keys_line(hints, area.width.into()),
            Footer::Prompt { question, typed } => prompt_line(question, typed, area.width.into()),
        };
        put(line, area, 0, out);
    }
}

/// Lists as many keys as fit. They are left out from the end, but the last two stay the longest.
fn keys_line(hints: &[KeyHint], width: usize) -> Line<'static> {
    let mut hints = hints.to_vec();
    while hints.len() > 1 && hints.iter().map(KeyHint::width).sum::<usize>() > width {
        hints.remove(hints.len().saturating_sub(3));
    }
    let mut line = Line::default();
    for KeyHint { key, action } in hints {
        line.push_span(format!(" {key} ").bold());
        line.push_span(format!("{action} ").dim());
    }
    line
}

/// Shows a question, as much of the end of the answer as fits, and a cursor.
fn prompt_line(question: &str, typed: &str, width: usize) -> Line<'static> {
    let question = format!(" {question}");
    let cursor = " ";
    let needed = question.len() + typed.chars().count() + cursor.len();
    let visible: String = typed.chars().skip(needed.saturating_sub(width)).collect();
    Line::from(vec![question.bold(), safe(&visible), cursor.reversed()])
}
