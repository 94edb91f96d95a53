//! The colours of the words that open messages.

use anstyle::AnsiColor;

use crate::render::text::ColourMode;

/// Returns the word that opens a message, in its colour.
pub fn label(word: &str, colour_mode: ColourMode) -> String {
    if colour_mode != ColourMode::Colour {
        return word.to_owned();
    }
    let colour = if word.starts_with("error") {
        AnsiColor::Red
    } else if word.starts_with("warning") {
        AnsiColor::Yellow
    } else {
        AnsiColor::Cyan
    };
    let style = colour.on_default().bold();
    format!("{}{word}{}", style.render(), style.render_reset())
}
