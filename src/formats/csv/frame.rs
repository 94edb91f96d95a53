//! The framing of rows. A quoted cell may hold line breaks, but an unclosed quote costs one line only.

use memchr::{memchr_iter, memchr2};

use super::cells::{WrittenCells, is_line_break, past_quotes, unclosed_quote};
use super::table::TableLayout;
use crate::formats::syntax::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind, embedded};
use crate::text::{lines, trim};

/// The most cells with line breaks in one row. It bounds how often a line is looked at, if many leave a quote open.
const MOST_CELLS_OF_MANY_LINES: usize = 100;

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
    /// The row goes on past these bytes.
    NotYetSeen,
}

/// Finds the end of a row whose first line stops inside quotes.
fn end_of_long_row(table: &TableLayout, bytes: &[u8], end: End) -> RowEnd {
    let ends_cell = |byte: u8| byte == table.delimiter || is_line_break(byte);
    let mut at = 0;
    let mut cell_count = 1;
    let mut cells_of_many_lines = 0;
    loop {
        let cell_start = at;
        if bytes.get(at) == Some(&b'"') {
            match past_quotes(bytes, at) {
                Some(next) if bytes.get(next).is_none_or(|&byte| ends_cell(byte)) => at = next,
                None if end == End::More => return RowEnd::NotYetSeen,
                None if end == End::Cap && !do_rows_follow(table, &bytes[at..]) => return RowEnd::NotYetSeen,
                _ => return RowEnd::Damaged,
            }
        }
        cells_of_many_lines += usize::from(memchr2(b'\n', b'\r', &bytes[cell_start..at]).is_some());
        if cells_of_many_lines > MOST_CELLS_OF_MANY_LINES {
            return RowEnd::Damaged;
        }
        at += bytes[at..].iter().take_while(|&&byte| !ends_cell(byte)).count();
        if bytes.get(at) != Some(&table.delimiter) {
            break;
        }
        at += 1;
        cell_count += 1;
        if cell_count > table.columns.len() {
            return RowEnd::Damaged;
        }
    }
    match end.line(bytes, at) {
        Some(line) if cell_count == table.columns.len() => RowEnd::At(line.next),
        None if matches!(end, End::More | End::Cap) => RowEnd::NotYetSeen,
        _ => RowEnd::Damaged,
    }
}

/// Says whether the lines after the first look like rows, so that a quote on the first is a stray one.
///
/// Nothing else tells such a quote from one that opens a cell which is past the limit on a record.
#[cold]
fn do_rows_follow(table: &TableLayout, text: &[u8]) -> bool {
    const LINES_LOOKED_AT: usize = 100;
    let filled_lines = lines(text).skip(1).map(|line| line.text).filter(|line| !trim(line).is_empty());
    let sample = Vec::from_iter(filled_lines.take(LINES_LOOKED_AT));
    let rows = sample.iter().filter(|line| looks_like_row(table, line)).count();
    rows * 4 > sample.len()
}

fn looks_like_row(table: &TableLayout, line: &[u8]) -> bool {
    if table.columns.len() > 1 && stops_before_moves(table, line) {
        return false;
    }
    let moves = trim(WrittenCells::new(line, table.delimiter).cell_after(table.moves_column));
    moves.is_empty() || embedded::count_moves(moves).is_some_and(|count| count > 0)
}
