//! A record's text as it can stand in a picture or a page.

use crate::text::printable;

/// Returns text as it can stand in XML or HTML, between tags or in an attribute in double quotes.
pub fn escape(text: &str) -> String {
    // XML forbids these two characters.
    let text = printable(text).replace(['\u{FFFE}', '\u{FFFF}'], "\u{FFFD}");
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
