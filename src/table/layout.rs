//! Text in columns that line up.

use std::borrow::Cow;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::text::printable;

/// The most characters of a user's text that a cell shows, so that there is room for the other columns.
const LONGEST: usize = 60;

/// Lays out rows with two blanks between their cells. The columns in `numbers` stand to the right.
pub fn lay_out(rows: &[impl AsRef<[String]>], numbers: Range<usize>) -> String {
    let cells =
        Vec::from_iter(rows.iter().map(|row| Vec::from_iter(row.as_ref().iter().map(String::as_str))));
    lay_out_rows(cells.iter().map(Vec::as_slice), numbers)
}

pub(super) fn lay_out_rows<'a>(
    rows: impl Iterator<Item = &'a [&'a str]> + Clone,
    numbers: Range<usize>,
) -> String {
    let mut widths = Vec::new();
    for row in rows.clone() {
        widths.resize(widths.len().max(row.len()), 1);
        for (widest, cell) in widths.iter_mut().zip(row) {
            *widest = width(cell).max(*widest);
        }
    }
    let mut text = String::new();
    for row in rows {
        let line_start = text.len();
        for (column, cell) in row.iter().enumerate() {
            let room = widths[column] - width(cell);
            let (before, after) = if numbers.contains(&column) { (room, 0) } else { (0, room) };
            push_blanks(&mut text, before + 1);
            text += cell;
            push_blanks(&mut text, after + 1);
        }
        text.truncate(line_start + text[line_start..].trim_end().len());
        text.push('\n');
    }
    text
}

/// Counts the columns of a terminal that a text takes.
fn width(text: &str) -> usize {
    if text.is_ascii() { text.len() } else { text.width() }
}

fn push_blanks(text: &mut String, mut count: usize) {
    const BLANKS: &str = "                                ";
    while count > 0 {
        let part = count.min(BLANKS.len());
        *text += &BLANKS[..part];
        count -= part;
    }
}

/// Makes a user's text safe for a terminal, and cuts it short if it is long.
pub fn cell(text: &str) -> String {
    shortened(text).into_owned()
}

pub(super) fn shortened(text: &str) -> Cow<'_, str> {
    let cut = if text.len() > LONGEST { text.char_indices().nth(LONGEST) } else { None };
    match cut {
        Some((at, _)) => format!("{}…", printable(&text[..at])).into(),
        None => printable(text),
    }
}
