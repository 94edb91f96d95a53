//! One row into a record.

use std::io::{Cursor, SeekFrom};
use std::sync::Arc;

use csv::{ByteRecord, Position};
use memchr::memchr;

use super::frame::{self, open_quote, past_quotes};
use super::table::{self, Table};
use crate::formats::syntax::field_names::Field;
use crate::formats::syntax::fields::{Fields, Value};
use crate::formats::{End, Frame, Parser, embedded};
use crate::model::{Code, ParseOptions, ParsedRecord, Span, Text};
use crate::table::unguard;
use crate::text::{blank_len, plural};

pub struct Rows {
    table: Arc<Table>,
    /// Fed one row at a time, because a new one is slow to make.
    reader: Option<csv::Reader<Cursor<Vec<u8>>>>,
    cells: ByteRecord,
}

impl Rows {
    pub fn new(table: impl Into<Arc<Table>>) -> Rows {
        Rows { table: table.into(), reader: None, cells: ByteRecord::new() }
    }

    fn split(&mut self, row: &[u8]) -> csv::Result<bool> {
        let reader = self.reader.get_or_insert_with(|| {
            let mut reader = table::reader(self.table.delimiter).from_reader(Cursor::default());
            reader.set_byte_headers(ByteRecord::new());
            reader
        });
        row.clone_into(reader.get_mut().get_mut());
        reader.seek_raw(SeekFrom::Start(0), Position::new())?;
        reader.read_byte_record(&mut self.cells)
    }
}

impl Parser for Rows {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(Rows::new(self.table.clone()))
    }

    fn preamble(&self) -> Vec<Frame> {
        self.table.preamble.clone()
    }

    fn layout(&self) -> Vec<usize> {
        vec![self.table.delimiter.into(), self.table.columns.len(), self.table.moves]
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        frame::frame(&self.table, bytes, end)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        let row = Span::new(0, source.trim_ascii_end().len());
        if let Some(at) = open_quote(source, self.table.delimiter) {
            return record.fault(Code::Syntax, "this quote is never closed", Span::new(at, at + 1));
        }
        if let Err(error) = self.split(source) {
            return record.fault(Code::Syntax, error.to_string(), row);
        }
        let (table, cells) = (&self.table, &self.cells);
        let filled = cells.len() - cells.iter().rev().take_while(|cell| cell.trim_ascii().is_empty()).count();
        let count = || {
            format!(
                "this row has {}, but the table has {}",
                plural(cells.len() as u64, "cell"),
                table.columns.len()
            )
        };
        if cells.len() <= table.moves || filled > table.columns.len() {
            return record.fault(Code::Syntax, count(), row);
        } else if cells.len() < table.columns.len() {
            record.fault(Code::OddTag, count(), row);
        }

        let (mut fields, mut at) = (Fields::default(), 0);
        let mut moves = &source[..0];
        // A whole game is read first, so that its own tags come before the row's.
        let text = unguard(table.padding.strip(&cells[table.moves]));
        fields.has_whole_game = embedded::is_whole_game(text);
        let parse_moves = |written: &[u8], record: &mut ParsedRecord| {
            embedded::parse(
                source,
                written,
                text,
                |rest| (if rest.starts_with(b"\"\"") { 2 } else { 1 }, 1),
                options,
                record,
            );
        };
        if fields.has_whole_game {
            let mut start = 0;
            (0..=table.moves).for_each(|_| moves = written_cell(source, &mut start, table.delimiter));
            parse_moves(moves, record);
        }
        for (column, (cell, (field, name))) in cells.iter().zip(&table.columns).enumerate() {
            let written = written_cell(source, &mut at, table.delimiter);
            let [bytes, inside] = [cell, written].map(|text| unguard(table.padding.strip(text)));
            let span = Span::of(inside, source);
            let text = if inside == bytes { Text::source(span) } else { record.store(bytes) };
            if column == table.moves {
                moves = inside;
            } else if *field == Field::Game && !bytes.is_empty() && table.is_ours() {
                record.game = Some((text, span));
            } else {
                fields.take(*field, name, Value { text, bytes, span }, source, record);
            }
        }
        if blank_len(moves) == moves.len() && record.game.is_none() && record.start.is_none() {
            record.fault(Code::NoMoves, "this row has no moves", Span::of(moves, source));
        }
        let named = record.game;
        if !fields.has_whole_game {
            parse_moves(moves, record);
        }
        record.game = named.or(record.game);
        fields.take_embedded_result(record);
        fields.finish(source, record);
    }
}

/// The cell at `at` as it stands in the row, inside any quotes. Moves `at` on to the next.
fn written_cell<'a>(row: &'a [u8], at: &mut usize, delimiter: u8) -> &'a [u8] {
    let start = *at;
    let closed = (row.get(start) == Some(&b'"')).then(|| past_quotes(row, start)).flatten();
    let from = closed.unwrap_or(start);
    let end = memchr(delimiter, &row[from..]).map_or(row.len(), |len| from + len);
    *at = row.len().min(end + 1);
    match closed {
        Some(next) if row[next..end].trim_ascii().is_empty() => &row[start + 1..next - 1],
        _ if end == row.len() => {
            &row[start..end - row[start..].iter().rev().take_while(|byte| b"\r\n".contains(byte)).count()]
        }
        _ => &row[start..end],
    }
}
