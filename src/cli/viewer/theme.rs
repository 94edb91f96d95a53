//! Colours and signs that can be read on a dark and on a light background, or done without.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::render::text::{Charset, ColourMode, TextStyle};
use crate::search::Judgement;
use crate::text::printable;

pub const BLUE: Color = Color::Indexed(68);
pub const ORANGE: Color = Color::Indexed(172);
pub const RED: Color = Color::Indexed(167);

/// Text that may have come from a record.
pub fn safe(text: &str) -> Span<'static> {
    Span::raw(printable(text).into_owned())
}

impl TextStyle {
    pub(super) fn ink(self, colour: Color) -> Style {
        if self.colour_mode == ColourMode::Colour { Style::new().fg(colour) } else { Style::new() }
    }

    pub(super) fn sign(self, unicode: &'static str, ascii: &'static str) -> &'static str {
        if self.charset == Charset::Unicode { unicode } else { ascii }
    }

    /// Text that may have come from a record, with a sign at its end if it had to be cut to `width`.
    pub(super) fn cut(self, text: &str, width: usize) -> Span<'static> {
        let mut text = safe(text);
        if text.width() > width {
            let fitting = text.content.chars().scan(0, |used, next| {
                *used += textwrap::core::display_width(next.encode_utf8(&mut [0; 4]));
                (*used < width).then_some(next)
            });
            text.content = (String::from_iter(fitting) + self.sign("…", "~")).into();
        }
        text
    }

    /// What is selected.
    pub(super) fn current(self) -> Style {
        match self.colour_mode {
            ColourMode::Colour => {
                Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(25)).bold().not_dim()
            }
            ColourMode::Plain => Style::new().reversed().bold(),
        }
    }

    pub(super) fn of_judgement(self, judgement: Judgement) -> Style {
        self.ink([BLUE, ORANGE, RED][judgement as usize])
    }

    /// The parts that are not empty, with a dot between each two.
    pub(super) fn joined(self, parts: &[&str]) -> String {
        Vec::from_iter(parts.iter().copied().filter(|part| !part.is_empty())).join(self.sign(" · ", " | "))
    }
}
