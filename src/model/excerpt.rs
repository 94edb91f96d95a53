//! The part of a source line that is shown with a problem.

use std::ops::Range;

use memchr::{memchr2, memrchr2};

use crate::text::{chars, printable};

/// The most characters that are shown before the marked part.
const SHOWN_BEFORE: usize = 44;
/// The most characters that are marked.
const SHOWN_MARKED: usize = 40;
/// The most characters that are shown after the marked part.
const SHOWN_AFTER: usize = 20;
/// A line may be very long, so only this many bytes before the marked part are decoded.
const BYTES_DECODED_BEFORE: usize = 400;

const ELLIPSIS: &str = "...";

/// The part of a source line around a fault, safe to print.
#[derive(Clone, Debug)]
pub struct Excerpt {
    pub text: String,
    /// The bytes of `text` to underline.
    pub marked: Range<usize>,
}

impl Excerpt {
    /// Cuts an excerpt out of the line of `source` on which `marked` begins.
    pub fn new(source: &[u8], marked: Range<usize>) -> Excerpt {
        let start = marked.start.min(source.len());
        let line_start = memrchr2(b'\n', b'\r', &source[..start]).map_or(0, |at| at + 1);
        let line_end = memchr2(b'\n', b'\r', &source[start..]).map_or(source.len(), |len| start + len);
        let end = marked.end.clamp(start, line_end);

        let mut text = lead_in(&source[line_start..start]);

        let mark_start = text.len();
        let mut inside = visible_chars(&source[start..end]);
        text += &take_printable(&mut inside, SHOWN_MARKED);
        let marked = mark_start..text.len();

        let mut after = inside.chain(visible_chars(&source[end..line_end]));
        text += &take_printable(&mut after, SHOWN_AFTER);
        if after.next().is_some() {
            text += ELLIPSIS;
        }
        Excerpt { text, marked }
    }
}

/// Returns the last characters of the bytes before the mark, after an ellipsis if there are more.
fn lead_in(before: &[u8]) -> String {
    let nearest = &before[before.len().saturating_sub(BYTES_DECODED_BEFORE)..];
    let characters: Vec<char> = visible_chars(nearest).collect();
    let hidden = characters.len().saturating_sub(SHOWN_BEFORE);
    let shown = take_printable(&mut characters.into_iter().skip(hidden), SHOWN_BEFORE);
    if hidden > 0 { format!("{ELLIPSIS}{shown}") } else { shown }
}

/// Returns the characters of `bytes`, without any byte order mark.
fn visible_chars(bytes: &[u8]) -> impl Iterator<Item = char> {
    chars(bytes).map(|(character, _)| character).filter(|&character| character != '\u{FEFF}')
}

/// Takes up to `count` characters, and makes them safe to print.
fn take_printable(characters: &mut dyn Iterator<Item = char>, count: usize) -> String {
    let text: String = characters.take(count).collect();
    printable(&text).into_owned()
}
