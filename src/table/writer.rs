//! Encoded rows, written in order as one table.

use std::io::{self, Write};

use super::cells::{Encoding, Table};
use super::layout::{self, lay_out_rows};
use super::packed::take_cell;
#[cfg(feature = "parquet")]
use super::parquet::ParquetFile;

/// Text is laid out in pages of this many rows, so that it takes no more memory than one page.
const PAGE_ROWS: usize = 2000;

/// Changes the order of the columns in one page of text. It gets the cells row by row, with the header first, and the
/// number of columns.
pub type Rearrange = fn(&mut [&str], usize);

/// Writes the rows that a [`Table`] has encoded. The output is whole only after [`TableWriter::finish`].
pub struct TableWriter(Sink);

enum Sink {
    /// CSV and JSON Lines are written as they were encoded.
    Lines,
    Pages(Page),
    #[cfg(feature = "parquet")]
    Parquet(ParquetFile),
}

impl TableWriter {
    /// Begins a table, with its header if the encoding has one.
    pub fn new(table: &Table, out: &mut dyn Write) -> io::Result<TableWriter> {
        let sink = match table.encoding {
            Encoding::Text => Sink::Pages(Page::new(table)),
            Encoding::Csv => {
                out.write_all(&header(table))?;
                Sink::Lines
            }
            Encoding::Json => Sink::Lines,
            #[cfg(feature = "parquet")]
            Encoding::Parquet => Sink::Parquet(ParquetFile::new(&table.columns)?),
            #[cfg(not(feature = "parquet"))]
            Encoding::Parquet => return Err(io::Error::other("kifu was built without the feature parquet")),
        };
        Ok(TableWriter(sink))
    }

    /// Has each page of text rearranged before it is laid out. The other encodings keep the table's order.
    pub fn rearrange_text(&mut self, rearrange: Rearrange) {
        if let Sink::Pages(page) = &mut self.0 {
            page.rearrange = Some(rearrange);
        }
    }

    /// Takes any number of whole rows.
    pub fn push(&mut self, rows: &[u8], out: &mut dyn Write) -> io::Result<()> {
        match &mut self.0 {
            Sink::Lines => out.write_all(rows),
            Sink::Pages(page) => page.push(rows, out),
            #[cfg(feature = "parquet")]
            Sink::Parquet(file) => file.push(rows, out),
        }
    }

    pub fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        match &mut self.0 {
            Sink::Lines => Ok(()),
            Sink::Pages(page) => page.write(out),
            #[cfg(feature = "parquet")]
            Sink::Parquet(file) => file.finish(out),
        }
    }
}

fn header(table: &Table) -> Vec<u8> {
    let mut header = Vec::new();
    let mut row = table.row(&mut header);
    for column in &table.columns {
        row.text(Some(&column.name));
    }
    row.end();
    header
}

/// The rows of text that wait to be laid out. A column that is null in all of them is left out.
struct Page {
    names: Vec<String>,
    packed_rows: Vec<u8>,
    row_count: usize,
    /// Whether each column has a value in some row.
    is_shown: Vec<bool>,
    rearrange: Option<Rearrange>,
}

impl Page {
    fn new(table: &Table) -> Page {
        let names = Vec::from_iter(table.columns.iter().map(|column| layout::cell(&column.name)));
        Page {
            is_shown: vec![false; names.len()],
            names,
            packed_rows: Vec::new(),
            row_count: 0,
            rearrange: None,
        }
    }

    fn push(&mut self, mut rows: &[u8], out: &mut dyn Write) -> io::Result<()> {
        while !rows.is_empty() {
            let from_this_row = rows;
            for is_shown in &mut self.is_shown {
                *is_shown |= take_cell(&mut rows).is_some();
            }
            self.packed_rows.extend_from_slice(&from_this_row[..from_this_row.len() - rows.len()]);
            self.row_count += 1;
            if self.row_count == PAGE_ROWS {
                self.write(out)?;
            }
        }
        Ok(())
    }

    /// Writes the rows under a header, and empties the page.
    fn write(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let shown_names = self.names.iter().zip(&self.is_shown).filter(|(_, is_shown)| **is_shown);
        let mut cells = Vec::from_iter(shown_names.map(|(name, _)| name.as_str()));
        let shown_columns = cells.len();
        let mut rest = self.packed_rows.as_slice();
        for &is_shown in self.is_shown.iter().cycle().take(self.row_count * self.names.len()) {
            let cell = take_cell(&mut rest).unwrap_or_default();
            if is_shown {
                cells.push(str::from_utf8(cell).map_err(io::Error::other)?);
            }
        }
        if shown_columns > 0 {
            if let Some(rearrange) = self.rearrange {
                rearrange(&mut cells, shown_columns);
            }
            out.write_all(lay_out_rows(cells.chunks(shown_columns), 0..0).as_bytes())?;
        }
        self.packed_rows.clear();
        self.row_count = 0;
        self.is_shown.fill(false);
        Ok(())
    }
}
