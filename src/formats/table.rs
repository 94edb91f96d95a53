//! Tables with typed columns, whose rows are encoded as CSV, as JSON Lines, or packed for a Parquet file.

use super::CsvRow;
use crate::facts;
use crate::model::{View, tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnType {
    Text,
    Integer,
    Decimal,
    /// A list of texts with no blanks in them.
    Words,
    /// A list of numbers that each fit a signed byte.
    Bytes,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub name: String,
    pub kind: ColumnType,
    /// The name in JSON, with its colon.
    key: Vec<u8>,
}

impl Column {
    pub fn new(name: &str, kind: ColumnType) -> Column {
        Column {
            name: name.to_owned(),
            kind,
            key: format!("{}:", serde_json::Value::from(name)).into_bytes(),
        }
    }

    /// Ratings, and the tags that count something, are integers.
    pub fn of_tag(name: &str) -> Column {
        let endings = ["elo", "rating", "ratingdiff", "plycount", "theoreticalscore", "theoreticalempties"];
        let is_integer = endings.iter().any(|ending| name.to_ascii_lowercase().ends_with(ending));
        Column::new(name, if is_integer { ColumnType::Integer } else { ColumnType::Text })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowEncoding {
    Csv,
    Json,
    /// Each cell is its length in four bytes, or [`NULL`], and then its bytes. Numbers are little-endian.
    Packed,
}

/// The length that stands for no value.
pub const NULL: u32 = u32::MAX;

/// Appends cells, one for each column in turn.
pub struct Cells<'a> {
    encoding: RowEncoding,
    columns: &'a [Column],
    out: &'a mut Vec<u8>,
}

impl<'a> Cells<'a> {
    /// A part of a row, which [`Cells::encoded`] can then add to many.
    pub fn part(encoding: RowEncoding, columns: &'a [Column], out: &'a mut Vec<u8>) -> Cells<'a> {
        Cells { encoding, columns, out }
    }

    #[inline]
    pub fn row(encoding: RowEncoding, columns: &'a [Column], out: &'a mut Vec<u8>) -> Cells<'a> {
        if encoding == RowEncoding::Json {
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

    /// Adds a cell whose content `write` appends.
    #[inline(always)]
    fn cell(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        let start = self.out.len();
        match self.encoding {
            RowEncoding::Csv => {}
            RowEncoding::Json => self.out.extend_from_slice(&self.columns[0].key),
            RowEncoding::Packed => self.out.extend_from_slice(&[0; 4]),
        }
        write(self.out);
        if self.encoding == RowEncoding::Packed {
            let len = (self.out.len() - start - 4) as u32;
            self.out[start..start + 4].copy_from_slice(&len.to_le_bytes());
        } else {
            self.out.push(b',');
        }
        self.columns = &self.columns[1..];
    }

    pub fn null(&mut self) {
        match self.encoding {
            RowEncoding::Csv => self.encoded(b",", 1),
            RowEncoding::Json => self.cell(|out| out.extend_from_slice(b"null")),
            RowEncoding::Packed => self.encoded(&NULL.to_le_bytes(), 1),
        }
    }

    /// Text that kifu spells, in which nothing needs an escape. In CSV it is put in quotes if `has_commas`.
    #[inline(always)]
    pub fn spelt(&mut self, has_commas: bool, write: impl FnOnce(&mut Vec<u8>)) {
        let is_quoted =
            self.encoding == RowEncoding::Json || (has_commas && self.encoding == RowEncoding::Csv);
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

    #[inline(always)]
    pub fn word(&mut self, word: Option<&str>) {
        match word {
            Some(word) => self.spelt(false, |out| out.extend_from_slice(word.as_bytes())),
            None => self.null(),
        }
    }

    /// A user's text. In CSV it is always in quotes, because DuckDB decides from the first rows whether a table has any.
    pub fn text(&mut self, text: Option<&str>) {
        match (text, self.encoding) {
            (None, _) => self.null(),
            (Some(text), RowEncoding::Csv) => {
                CsvRow(self.out).quoted(text);
                self.encoded(b"", 1);
            }
            (Some(text), RowEncoding::Json) => self.cell(|out| _ = serde_json::to_writer(out, text)),
            (Some(text), RowEncoding::Packed) => self.cell(|out| out.extend_from_slice(text.as_bytes())),
        }
    }

    #[inline(always)]
    pub fn integer(&mut self, number: Option<impl TryInto<i64>>) {
        match (number.and_then(|number| number.try_into().ok()), self.encoding) {
            (None, _) => self.null(),
            (Some(number), RowEncoding::Packed) => {
                self.cell(|out| out.extend_from_slice(&number.to_le_bytes()))
            }
            (Some(number), _) => self.cell(|out| out.extend(itoa::Buffer::new().format(number).bytes())),
        }
    }

    pub fn decimal(&mut self, number: Option<f64>) {
        match (number, self.encoding) {
            (None, _) => self.null(),
            (Some(number), RowEncoding::Packed) => {
                self.cell(|out| out.extend_from_slice(&number.to_le_bytes()))
            }
            (Some(number), _) => self.cell(|out| _ = serde_json::to_writer(out, &number)),
        }
    }

    /// A list of words that kifu spelt, given with a blank between each two.
    pub fn words(&mut self, words: &[u8]) {
        if self.encoding != RowEncoding::Json {
            return self.cell(|out| out.extend_from_slice(words));
        }
        let words = words.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
        self.cell(|out| _ = serde_json::to_writer(out, &Vec::from_iter(words.flat_map(str::from_utf8))));
    }

    pub fn bytes(&mut self, numbers: &[i8]) {
        match self.encoding {
            RowEncoding::Packed => self.cell(|out| out.extend(numbers.iter().map(|&number| number as u8))),
            RowEncoding::Json => self.cell(|out| _ = serde_json::to_writer(out, numbers)),
            RowEncoding::Csv => self.cell(|out| {
                for (index, &number) in numbers.iter().enumerate() {
                    out.extend((index > 0).then_some(b' '));
                    out.extend(itoa::Buffer::new().format(number).bytes());
                }
            }),
        }
    }

    /// The tag that the next column is named after. A value that should be a number and is not becomes null, and is the error.
    pub fn tag(&mut self, record: View) -> Result<(), String> {
        let column = &self.columns[0];
        let value = record.known_tag(&column.name);
        if column.kind == ColumnType::Text {
            self.text(value.as_deref());
            return Ok(());
        }
        let value = value.filter(|value| value != "-" && !tag::is_unknown(value.trim()));
        let number =
            value.as_ref().and_then(|value| facts::number(value)).filter(|number| number.abs() < 1e15);
        self.integer(number.map(|number| number.round() as i64));
        value.filter(|_| number.is_none()).map_or(Ok(()), |value| Err(value.into_owned()))
    }

    #[inline]
    pub fn end(self) {
        if self.encoding != RowEncoding::Packed {
            self.out.pop();
            self.out.extend((self.encoding == RowEncoding::Json).then_some(b'}'));
            self.out.push(b'\n');
        }
    }
}
