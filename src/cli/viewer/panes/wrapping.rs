//! Text wrapped to the width of a pane.

use textwrap::{Options, WordSplitter};

use crate::text::printable;

/// Returns the printable lines of a text, each of which leaves one of a pane's columns for a blank before it.
///
/// No line ends at a hyphen, since that would part a score such as `24-40`, or `O-O`.
pub fn wrapped(text: &str, pane_width: u16) -> Vec<String> {
    let options = Options::new(text_width(pane_width)).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(&printable(text), options).into_iter().map(String::from).collect()
}

/// Counts the columns that a pane has for text, after its opening blank.
pub fn text_width(pane_width: u16) -> usize {
    usize::from(pane_width.max(2)) - 1
}
