//! The framing of rows. A quoted cell may hold line breaks, but an unclosed quote costs one line only.

use memchr::memchr_iter;

use super::cells::{is_line_break, past_quotes, unclosed_quote};
use super::table::TableLayout;
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind};
use crate::text::trim;

pub fn frame(table: &TableLayout, bytes: &[u8], end: End) -> Option<Frame> {
    let line = end.line(bytes, 0)?;
    let text = trim(line.text);
    if is_filler(table, text) {
        return end.close(FrameKind::Filler, bytes, line.next);
    }
    // `shape` is slow, so it is asked last.
    if !text[0].is_ascii_alphanumeric() && stops_before_moves(table, text) && shape(text) == Shape::Rule {
        return end.close(FrameKind::Skipped, bytes, line.next);
    }
    let mut row_end = line.next;
    if unclosed_quote(line.text, table.delimiter).is_some() {
        match end_of_long_row(table, bytes, end) {
            RowEnd::At(offset) => row_end = offset,
            RowEnd::Damaged => {}
            RowEnd::NotYetSeen => return None,
        }
    }
    // A row may open with tabs, which are its empty cells, so blank lines after it are frames of their own.
    Some(FrameKind::Record.of(row_end))
}

/// Says whether a line is a row of empty cells, the header once more, or a comment.
fn is_filler(table: &TableLayout, line: &[u8]) -> bool {
    let is_empty = line.iter().all(|&byte| byte == table.delimiter || byte == b'"' || byte == b' ');
    is_empty || line == trim(&table.header) || (line.starts_with(b"#") && stops_before_moves(table, line))
}

/// Says whether a line has no delimiter, or too few to reach the column of moves.
fn stops_before_moves(table: &TableLayout, line: &[u8]) -> bool {
    memchr_iter(table.delimiter, line).count() < table.moves_column.max(1)
}

enum RowEnd {
    At(usize),
    /// The lines do not make one row with well closed quotes and the right number of cells.
    Damaged,
    NotYetSeen,
}

/// Finds the end of a row whose first line stops inside quotes.
fn end_of_long_row(table: &TableLayout, bytes: &[u8], end: End) -> RowEnd {
    let ends_cell = |byte: u8| byte == table.delimiter || is_line_break(byte);
    let mut at = 0;
    let mut cell_count = 1;
    loop {
        if bytes.get(at) == Some(&b'"') {
            match past_quotes(bytes, at) {
                Some(next) if bytes.get(next).is_none_or(|&byte| ends_cell(byte)) => at = next,
                None if end == End::More => return RowEnd::NotYetSeen,
                _ => return RowEnd::Damaged,
            }
        }
        at += bytes[at..].iter().take_while(|&&byte| !ends_cell(byte)).count();
        if bytes.get(at) != Some(&table.delimiter) {
            break;
        }
        at += 1;
        cell_count += 1;
    }
    match end.line(bytes, at) {
        Some(line) if cell_count == table.columns.len() => RowEnd::At(line.next),
        None if end == End::More => RowEnd::NotYetSeen,
        _ => RowEnd::Damaged,
    }
}
