//! Where a row ends. A quoted cell may hold line breaks, but an unclosed quote costs one line only.

use memchr::{memchr, memchr_iter};

use super::table::Table;
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind};
use crate::text::trim;

pub fn frame(table: &Table, bytes: &[u8], end: End) -> Option<Frame> {
    let line = end.line(bytes, 0)?;
    let text = trim(line.text);
    let is_short = || memchr_iter(table.delimiter, text).count() < table.moves.max(1);
    let is_empty = text.iter().all(|&byte| byte == table.delimiter || byte == b'"' || byte == b' ');
    if is_empty || text == trim(&table.header) || (text.starts_with(b"#") && is_short()) {
        return end.close(FrameKind::Filler, bytes, line.next);
    }
    if !text[0].is_ascii_alphanumeric() && is_short() && shape(text) == Shape::Rule {
        return end.close(FrameKind::Skipped, bytes, line.next);
    }
    let mut row_end = line.next;
    if open_quote(line.text, table.delimiter).is_some() {
        row_end = match long_row(table, bytes, end) {
            Row::Ends(at) => at,
            Row::Unclosed => line.next,
            Row::Unseen => return None,
        };
    }
    // A row may open with tabs, which are its empty cells, so blank lines after it are frames of their own.
    Some(FrameKind::Record.of(row_end))
}

enum Row {
    Ends(usize),
    Unclosed,
    Unseen,
}

fn long_row(table: &Table, bytes: &[u8], end: End) -> Row {
    let (mut at, mut cells) = (0, 1);
    loop {
        if bytes.get(at) == Some(&b'"') {
            match past_quotes(bytes, at) {
                Some(next)
                    if bytes
                        .get(next)
                        .is_none_or(|&byte| byte == table.delimiter || b"\n\r".contains(&byte)) =>
                {
                    at = next
                }
                None if end == End::More => return Row::Unseen,
                _ => return Row::Unclosed,
            }
        }
        at += bytes[at..]
            .iter()
            .take_while(|&&byte| byte != table.delimiter && !b"\n\r".contains(&byte))
            .count();
        if bytes.get(at) != Some(&table.delimiter) {
            return match end.line(bytes, at) {
                Some(line) if cells == table.columns.len() => Row::Ends(line.next),
                None if end == End::More => Row::Unseen,
                _ => Row::Unclosed,
            };
        }
        (at, cells) = (at + 1, cells + 1);
    }
}

/// Just past the quote that closes the one at `at`.
pub fn past_quotes(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += 2 + memchr(b'"', &bytes[at + 1..])?;
        if bytes.get(at) != Some(&b'"') {
            return Some(at);
        }
    }
}

/// Where a quote opens a cell and is not closed within `row`.
pub fn open_quote(row: &[u8], delimiter: u8) -> Option<usize> {
    let mut at = 0;
    loop {
        at += memchr(b'"', &row[at..])?;
        if at == 0 || row[at - 1] == delimiter {
            let Some(next) = past_quotes(row, at) else { return Some(at) };
            at = next;
        } else {
            at += 1;
        }
    }
}
