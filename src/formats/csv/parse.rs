//! The reading of one row into a record.

use std::io::{Cursor, SeekFrom};
use std::sync::Arc;

use csv::{ByteRecord, Position};

use super::cells::{WrittenCells, reader_builder, unclosed_quote};
use super::frame;
use super::skipper::RowSkipper;
use super::table::TableLayout;
use crate::formats::embedded::{self, EmbeddedMoves, Width};
use crate::formats::syntax::field_names::Field;
use crate::formats::syntax::fields::{Fields, Value};
use crate::formats::{End, Frame, Parser, Skipper};
use crate::model::{Code, ParseOptions, ParsedRecord, Span, Text};
use crate::text::{blank_len, line_at, plural};

pub struct CsvParser {
    table: Arc<TableLayout>,
    /// One reader is fed every row in turn, because a new one is slow to make.
    reader: Option<csv::Reader<Cursor<Vec<u8>>>>,
    cells: ByteRecord,
}

impl CsvParser {
    pub fn new(table: Arc<TableLayout>) -> CsvParser {
        CsvParser { table, reader: None, cells: ByteRecord::new() }
    }

    /// Splits a row into `self.cells`.
    fn split(&mut self, row: &[u8]) -> csv::Result<()> {
        let reader = self.reader.get_or_insert_with(|| {
            let mut reader = reader_builder(self.table.delimiter).from_reader(Cursor::default());
            // Seeking would take the first row for a header, unless the reader already has one.
            reader.set_byte_headers(ByteRecord::new());
            reader
        });
        let input = reader.get_mut().get_mut();
        row.clone_into(input);
        reader.seek_raw(SeekFrom::Start(0), Position::new())?;
        reader.read_byte_record(&mut self.cells)?;
        Ok(())
    }
}

impl Parser for CsvParser {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(CsvParser::new(self.table.clone()))
    }

    fn preamble(&self) -> Vec<Frame> {
        self.table.preamble.clone()
    }

    fn layout(&self) -> Vec<usize> {
        vec![self.table.delimiter.into(), self.table.columns.len(), self.table.moves_column]
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        frame::frame(&self.table, bytes, end)
    }

    fn skipper(&self, head: &[u8]) -> Option<Box<dyn Skipper>> {
        // If the first line is too long by itself, a quote that it leaves open costs that line only.
        let is_one_line = line_at(head, 0).next == head.len();
        if is_one_line { None } else { Some(Box::new(RowSkipper::new(self.table.delimiter))) }
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        if let Some(at) = unclosed_quote(source, self.table.delimiter) {
            record.fault(Code::Syntax, "this quote is never closed", Span::new(at, at + 1));
            return;
        }
        let whole_row = Span::new(0, source.trim_ascii_end().len());
        if let Err(error) = self.split(source) {
            record.fault(Code::Syntax, error.to_string(), whole_row);
            return;
        }
        let row = SplitRow { table: &self.table, source, cells: &self.cells };
        if row.lacks_moves_cell() || row.has_extra_values() {
            record.fault(Code::Syntax, row.describe_length(), whole_row);
            return;
        }
        if self.cells.len() < self.table.columns.len() {
            record.fault(Code::OddTag, row.describe_length(), whole_row);
        }
        row.read(options, record);
    }
}

/// A row, both as it is written and as cells without their quotes.
struct SplitRow<'a> {
    table: &'a TableLayout,
    source: &'a [u8],
    cells: &'a ByteRecord,
}

impl<'a> SplitRow<'a> {
    fn lacks_moves_cell(&self) -> bool {
        self.cells.len() <= self.table.moves_column
    }

    /// Says whether any cell past the table's last column has something in it.
    fn has_extra_values(&self) -> bool {
        let mut extra_cells = self.table.columns.len()..self.cells.len();
        extra_cells.any(|index| !self.cells[index].trim_ascii().is_empty())
    }

    fn describe_length(&self) -> String {
        let cells = plural(self.cells.len() as u64, "cell");
        format!("this row has {cells}, but the table has {}", self.table.columns.len())
    }

    fn read(&self, options: ParseOptions, record: &mut ParsedRecord) {
        let moves_column = self.table.moves_column;
        let text = self.table.padding.strip(&self.cells[moves_column]);
        let mut fields = Fields::default();
        fields.has_whole_game = embedded::is_whole_game(text);
        // A whole game is read first, so that its own tags come before the row's.
        if fields.has_whole_game {
            let written = WrittenCells::new(self.source, self.table.delimiter).cell_after(moves_column);
            EmbeddedMoves { written, text, first_width }.parse(self.source, options, record);
        }

        let written = self.read_fields(&mut fields, record);
        let is_blank = blank_len(written) == written.len();
        if is_blank && record.game.is_none() && record.start.is_none() {
            record.fault(Code::NoMoves, "this row has no moves", Span::of(written, self.source));
        }

        if !fields.has_whole_game {
            // A game that a column names counts for more than one that the moves name.
            let named_game = record.game;
            EmbeddedMoves { written, text, first_width }.parse(self.source, options, record);
            record.game = named_game.or(record.game);
        }
        fields.take_embedded_result(record);
        fields.finish(self.source, record);
    }

    /// Reads every cell but that of the moves, and returns that one as it is written.
    fn read_fields(&self, fields: &mut Fields, record: &mut ParsedRecord) -> &'a [u8] {
        let table = self.table;
        let mut written_cells = WrittenCells::new(self.source, table.delimiter);
        let mut written_moves = &self.source[..0];
        for (index, (cell, column)) in self.cells.iter().zip(&table.columns).enumerate() {
            let written = table.padding.strip(written_cells.next_cell());
            if index == table.moves_column {
                written_moves = written;
                continue;
            }
            let bytes = table.padding.strip(cell);
            let span = Span::of(written, self.source);
            let text = if written == bytes { Text::source(span) } else { record.store(bytes) };
            if column.field == Field::Game && !bytes.is_empty() && table.is_ours() {
                record.game = Some((text, span));
            } else {
                fields.take(column.field, &column.name, Value { text, bytes, span }, self.source, record);
            }
        }
        written_moves
    }
}

/// Measures the first character of a cell as it is written, where a quote is doubled.
fn first_width(written: &[u8]) -> Width {
    let in_source = if written.starts_with(b"\"\"") { 2 } else { 1 };
    Width { in_source, in_text: 1 }
}
