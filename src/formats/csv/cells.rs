//! Cells as they are written in a row, with their quotes and their padding.

use csv::{ByteRecord, ReaderBuilder};
use memchr::memchr;

use crate::table::unguard;

/// Returns the settings with which rows are split into cells.
pub fn reader_builder(delimiter: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

#[derive(Clone, Copy)]
pub enum Padding {
    Tight,
    /// A blank follows each delimiter, as in a table that was typed.
    Spaced,
}

impl Padding {
    pub fn of(first_row: &ByteRecord) -> Padding {
        let is_spaced = first_row.len() > 1 && first_row.iter().skip(1).all(|cell| cell.starts_with(b" "));
        if is_spaced { Padding::Spaced } else { Padding::Tight }
    }

    /// Returns a cell without its padding, any quotes that the padding hid, and any guard against formulas.
    pub fn strip(self, cell: &[u8]) -> &[u8] {
        let unpadded = match self {
            Padding::Tight => cell,
            Padding::Spaced => match cell.trim_ascii() {
                [b'"', inside @ .., b'"'] => inside,
                trimmed => trimmed,
            },
        };
        unguard(unpadded)
    }
}

pub fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Returns the offset just past the quote that closes the one at `at`. A doubled quote closes nothing.
pub fn past_quotes(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        let next_quote = at + 1 + memchr(b'"', &bytes[at + 1..])?;
        at = next_quote + 1;
        if bytes.get(at) != Some(&b'"') {
            return Some(at);
        }
    }
}

/// Returns the offset of a quote that opens a cell and is not closed within `row`.
pub fn unclosed_quote(row: &[u8], delimiter: u8) -> Option<usize> {
    let mut at = 0;
    loop {
        at += memchr(b'"', &row[at..])?;
        let opens_cell = at == 0 || row[at - 1] == delimiter;
        if opens_cell {
            let Some(next) = past_quotes(row, at) else { return Some(at) };
            at = next;
        } else {
            at += 1;
        }
    }
}

/// Walks over the cells of a row as they stand in the source, which the csv crate does not show.
pub struct WrittenCells<'a> {
    /// The row from the next cell on.
    rest: &'a [u8],
    delimiter: u8,
}

impl<'a> WrittenCells<'a> {
    pub fn new(row: &'a [u8], delimiter: u8) -> WrittenCells<'a> {
        WrittenCells { rest: row, delimiter }
    }

    /// Returns the next cell, inside any quotes. Past the last, each cell is empty.
    pub fn next_cell(&mut self) -> &'a [u8] {
        let rest = self.rest;
        let quotes_end = if rest.starts_with(b"\"") { past_quotes(rest, 0) } else { None };
        let search_start = quotes_end.unwrap_or(0);
        let end = memchr(self.delimiter, &rest[search_start..]).map_or(rest.len(), |len| search_start + len);
        self.rest = &rest[rest.len().min(end + 1)..];
        match quotes_end {
            Some(quotes_end) if rest[quotes_end..end].trim_ascii().is_empty() => &rest[1..quotes_end - 1],
            _ if end == rest.len() => without_line_break(rest),
            _ => &rest[..end],
        }
    }

    /// Returns the cell that comes after `count` others.
    pub fn cell_after(mut self, count: usize) -> &'a [u8] {
        for _ in 0..count {
            self.next_cell();
        }
        self.next_cell()
    }
}

fn without_line_break(last_cell: &[u8]) -> &[u8] {
    let break_len = last_cell.iter().rev().take_while(|&&byte| is_line_break(byte)).count();
    &last_cell[..last_cell.len() - break_len]
}
