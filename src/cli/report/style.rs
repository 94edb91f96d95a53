//! Words and numbers as messages show them.

use anstyle::{AnsiColor, Style};

use crate::render::text::ColourMode;

/// The word that opens a message, in its colour.
pub fn label(word: &str, colour_mode: ColourMode) -> String {
    let colour = match word {
        _ if word.starts_with("error") => AnsiColor::Red,
        _ if word.starts_with("warning") => AnsiColor::Yellow,
        _ => AnsiColor::Cyan,
    };
    let style = if colour_mode == ColourMode::Colour { colour.on_default().bold() } else { Style::new() };
    format!("{style}{word}{style:#}")
}
