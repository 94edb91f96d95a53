//! Encoding the cells of a row.

use super::column::{Column, ColumnType};
use super::csv::CsvRow;
use super::layout;
use super::packed::NULL;
use super::value::Value;
use crate::facts::{Fact, number_in_tag};
use crate::model::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    /// Columns that line up, for people.
    Text,
    Csv,
    /// JSON Lines.
    Json,
    /// Only a build with the feature `parquet` can write these rows to a file.
    Parquet,
}

/// The shape of a table: its columns, and how its rows are encoded.
#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Vec<Column>,
    pub encoding: Encoding,
}

impl Table {
    /// Begins a row at the end of `out`. It takes a cell for each column, and then [`Cells::end`].
    #[inline]
    pub fn row<'a>(&'a self, out: &'a mut Vec<u8>) -> Cells<'a> {
        Cells::row(self.encoding, &self.columns, out)
    }

    /// Begins a part of a row, at the column of this index. [`Cells::encoded`] can then add it to many rows.
    pub fn part<'a>(&'a self, first_column: usize, out: &'a mut Vec<u8>) -> Cells<'a> {
        Cells { encoding: self.encoding, columns: &self.columns[first_column..], out }
    }
}

/// Appends cells, one for each column in turn.
pub struct Cells<'a> {
    encoding: Encoding,
    /// The columns that have no cell yet.
    columns: &'a [Column],
    out: &'a mut Vec<u8>,
}

impl<'a> Cells<'a> {
    #[inline]
    fn row(encoding: Encoding, columns: &'a [Column], out: &'a mut Vec<u8>) -> Cells<'a> {
        if encoding == Encoding::Json {
            out.push(b'{');
        }
        Cells { encoding, columns, out }
    }

    /// Adds `count` cells that were encoded before.
    #[inline]
    pub fn encoded(&mut self, bytes: &[u8], count: usize) {
        self.out.extend_from_slice(bytes);
        self.columns = &self.columns[count..];
    }

    /// Says whether the cells are [packed](super::packed), and not parted by commas.
    #[inline(always)]
    fn is_packed(&self) -> bool {
        matches!(self.encoding, Encoding::Text | Encoding::Parquet)
    }

    /// Adds a cell whose content `write` appends.
    #[inline(always)]
    fn cell(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        let start = self.out.len();
        match self.encoding {
            Encoding::Csv => {}
            Encoding::Json => self.out.extend_from_slice(&self.columns[0].key),
            Encoding::Text | Encoding::Parquet => self.out.extend_from_slice(&[0; 4]),
        }
        write(self.out);
        if self.is_packed() {
            let len = (self.out.len() - start - 4) as u32;
            self.out[start..start + 4].copy_from_slice(&len.to_le_bytes());
        } else {
            self.out.push(b',');
        }
        self.columns = &self.columns[1..];
    }

    fn bytes_cell(&mut self, bytes: &[u8]) {
        self.cell(|out| out.extend_from_slice(bytes));
    }

    /// Adds a cell that holds a value as JSON spells it.
    pub fn json(&mut self, value: &(impl serde::Serialize + ?Sized)) {
        // Writing a number, a text or a list of them into memory cannot fail.
        self.cell(|out| _ = serde_json::to_writer(out, value));
    }

    pub fn null(&mut self) {
        match self.encoding {
            Encoding::Csv => self.encoded(b",", 1),
            Encoding::Json => self.bytes_cell(b"null"),
            Encoding::Text | Encoding::Parquet => self.encoded(&NULL.to_le_bytes(), 1),
        }
    }

    /// Passes over a column that does not apply to this row. See [`Value::Absent`].
    pub fn absent(&mut self) {
        if self.encoding == Encoding::Json { self.encoded(b"", 1) } else { self.null() }
    }

    /// Adds text that kifu spells, in which nothing needs an escape. In CSV it is put in quotes if `has_commas`.
    #[inline(always)]
    pub fn spelt(&mut self, has_commas: bool, write: impl FnOnce(&mut Vec<u8>)) {
        let is_quoted = self.encoding == Encoding::Json || (has_commas && self.encoding == Encoding::Csv);
        self.cell(|out| {
            if is_quoted {
                out.push(b'"');
            }
            write(out);
            if is_quoted {
                out.push(b'"');
            }
        });
    }

    /// Adds one of kifu's own words, such as the name of a side.
    #[inline(always)]
    pub fn word(&mut self, word: Option<&str>) {
        match word {
            Some(word) => self.spelt(false, |out| out.extend_from_slice(word.as_bytes())),
            None => self.null(),
        }
    }

    /// Adds text that may hold anything. It stays text in a spreadsheet and on a terminal.
    pub fn text(&mut self, text: Option<&str>) {
        let Some(text) = text else { return self.null() };
        match self.encoding {
            Encoding::Text => self.bytes_cell(layout::shortened(text).as_bytes()),
            Encoding::Csv => {
                CsvRow(self.out).text(text);
                self.encoded(b"", 1);
            }
            Encoding::Json => self.json(text),
            Encoding::Parquet => self.bytes_cell(text.as_bytes()),
        }
    }

    /// As [`Cells::text`], but always in quotes in CSV. DuckDB decides from the first rows whether a table has any.
    pub fn quoted_text(&mut self, text: Option<&str>) {
        match text {
            Some(text) if self.encoding == Encoding::Csv => {
                CsvRow(self.out).quoted(text);
                self.encoded(b"", 1);
            }
            _ => self.text(text),
        }
    }

    /// Adds a whole number. Parquet has no room for one past 63 bits, and gets a null.
    #[inline(always)]
    pub fn integer(&mut self, number: Option<impl itoa::Integer + TryInto<i64>>) {
        let Some(number) = number else { return self.null() };
        if self.encoding != Encoding::Parquet {
            return self.cell(|out| out.extend(itoa::Buffer::new().format(number).bytes()));
        }
        match number.try_into() {
            Ok(number) => self.cell(|out| out.extend_from_slice(&i64::to_le_bytes(number))),
            Err(_) => self.null(),
        }
    }

    /// Adds a whole number, or passes over the column if there is none.
    pub fn integer_or_absent(&mut self, number: Option<impl itoa::Integer + TryInto<i64>>) {
        if number.is_some() { self.integer(number) } else { self.absent() }
    }

    /// Adds a fraction, or passes over the column if there is none.
    pub fn decimal_or_absent(&mut self, number: Option<f64>) {
        if number.is_some() { self.decimal(number) } else { self.absent() }
    }

    pub fn decimal(&mut self, number: Option<f64>) {
        match number {
            None => self.null(),
            Some(number) if self.encoding == Encoding::Parquet => self.bytes_cell(&number.to_le_bytes()),
            Some(number) => self.json(&number),
        }
    }

    pub fn value(&mut self, value: &Value) {
        match *value {
            Value::Absent => self.absent(),
            Value::Null => self.null(),
            Value::Text(ref text) => self.text(Some(text)),
            Value::Integer(number) => self.integer(Some(number)),
            Value::Count(count) => self.integer(Some(count)),
            Value::Decimal(number) => self.decimal(Some(number)),
        }
    }

    /// Adds a list of words that kifu spelt, given with a blank between each two.
    pub fn words(&mut self, words: &[u8]) {
        if self.encoding != Encoding::Json {
            return self.cell(|out| out.extend_from_slice(words));
        }
        let words = words.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        self.json(&Vec::from_iter(words.flat_map(str::from_utf8)));
    }

    /// Adds a list of small numbers.
    pub fn bytes(&mut self, numbers: &[i8]) {
        match self.encoding {
            Encoding::Parquet => self.cell(|out| out.extend(numbers.iter().map(|&number| number as u8))),
            Encoding::Json => self.json(numbers),
            Encoding::Text | Encoding::Csv => self.cell(|out| {
                for (index, &number) in numbers.iter().enumerate() {
                    if index > 0 {
                        out.push(b' ');
                    }
                    out.extend(itoa::Buffer::new().format(number).bytes());
                }
            }),
        }
    }

    /// Adds the tag that the next column is named after.
    ///
    /// A value that should be a number and is not becomes null, and is the error.
    pub fn tag(&mut self, record: View) -> Result<(), String> {
        let column = &self.columns[0];
        let value = record.known_tag(&column.name);
        if column.kind == ColumnType::Text {
            self.quoted_text(value.as_deref());
            return Ok(());
        }
        let text = value.unwrap_or_default();
        match number_in_tag(&column.name, &text) {
            Fact::Known(number) if number.abs() < 1e15 => self.integer(Some(number.round() as i64)),
            Fact::Absent => self.null(),
            Fact::Known(_) | Fact::Unreadable => {
                self.null();
                return Err(text.into_owned());
            }
        }
        Ok(())
    }

    #[inline]
    pub fn end(mut self) {
        if !self.is_packed() {
            self.close();
            self.out.push(b'\n');
        }
    }

    /// Takes back the comma after the last cell, and closes JSON's braces.
    #[inline]
    fn close(&mut self) {
        self.out.pop_if(|last| *last == b',');
        if self.encoding == Encoding::Json {
            self.out.push(b'}');
        }
    }
}

/// The cells of columns of the type [`ColumnType::Json`].
impl Cells<'_> {
    pub fn boolean(&mut self, is_true: bool) {
        self.json(&is_true);
    }

    pub fn texts(&mut self, texts: &[String]) {
        self.json(texts);
    }

    /// Adds a list with a row of `columns` for each item. `fill` gives that row its cells.
    pub fn rows<T>(&mut self, columns: &[Column], items: &[T], mut fill: impl FnMut(&mut Cells, &T)) {
        self.cell(|out| {
            out.push(b'[');
            for (index, item) in items.iter().enumerate() {
                if index > 0 {
                    out.push(b',');
                }
                let mut row = Cells::row(Encoding::Json, columns, out);
                fill(&mut row, item);
                row.close();
            }
            out.push(b']');
        });
    }
}
