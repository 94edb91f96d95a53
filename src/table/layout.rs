//! Text in columns that line up.

use std::borrow::Cow;
use std::ops::Range;

use unicode_width::UnicodeWidthStr;

use crate::text::{self, printable};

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
    let mut columns = TextColumns::new(numbers);
    for row in rows.clone() {
        columns.make_room_for(row);
    }
    let mut text = String::new();
    for row in rows {
        columns.push_line(row, &mut text);
    }
    text
}

/// The columns of a table that is laid out a row at a time. They must have room for every row before the first is.
pub struct TextColumns {
    widths: Vec<usize>,
    /// These columns stand to the right.
    numbers: Range<usize>,
}

impl TextColumns {
    pub fn new(numbers: Range<usize>) -> TextColumns {
        TextColumns { widths: Vec::new(), numbers }
    }

    pub fn make_room_for(&mut self, row: &[impl AsRef<str>]) {
        self.widths.resize(self.widths.len().max(row.len()), 1);
        for (widest, cell) in self.widths.iter_mut().zip(row) {
            *widest = width(cell.as_ref()).max(*widest);
        }
    }

    pub fn push_line(&self, row: &[impl AsRef<str>], text: &mut String) {
        let line_start = text.len();
        for (column, cell) in row.iter().enumerate() {
            let room = self.widths[column] - width(cell.as_ref());
            let (before, after) = if self.numbers.contains(&column) { (room, 0) } else { (0, room) };
            push_blanks(text, before + 1);
            *text += cell.as_ref();
            push_blanks(text, after + 1);
        }
        text.truncate(line_start + text[line_start..].trim_end().len());
        text.push('\n');
    }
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
    match text::shortened(text, LONGEST) {
        Cow::Borrowed(whole) => printable(whole),
        Cow::Owned(cut) => printable(&cut).into_owned().into(),
    }
}
