//! A table that goes to a file or to standard output.

use super::destination::Destination;
use super::error::Result;
use super::uncommitted::Uncommitted;
use crate::table::{Cells, Rearrange, Table, TableWriter};

pub struct TableFile {
    table: Table,
    writer: TableWriter,
    out: Destination,
}

impl TableFile {
    pub fn new(table: Table, mut out: Destination) -> Result<TableFile> {
        let writer = TableWriter::new(&table, &mut out)?;
        Ok(TableFile { table, writer, out })
    }

    /// Has each page of a table for people rearranged before it is laid out.
    pub fn rearrange_text(&mut self, rearrange: Rearrange) {
        self.writer.rearrange_text(rearrange);
    }

    /// Adds rows that were encoded for the same table.
    pub fn push_encoded(&mut self, rows: &[u8]) -> Result<()> {
        Ok(self.writer.push(rows, &mut self.out)?)
    }

    /// Adds a row, whose cells `fill` gives.
    pub fn push(&mut self, fill: impl FnOnce(&mut Cells)) -> Result<()> {
        let mut encoded = Vec::new();
        let mut row = self.table.row(&mut encoded);
        fill(&mut row);
        row.end();
        self.push_encoded(&encoded)
    }

    pub fn finish(mut self) -> Result<Uncommitted> {
        self.writer.finish(&mut self.out)?;
        self.out.finish()
    }
}
