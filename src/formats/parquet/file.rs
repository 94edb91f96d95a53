//! A Parquet file, made from packed rows a row group at a time.

use std::io::{self, Write};
use std::sync::Arc;

use parquet::basic::{Compression, ZstdLevel};
use parquet::errors::ParquetError;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::types::Type;

use super::column::{self, HeldColumn};
use crate::formats::table::{Column, ColumnType};

/// A row group ends at either. Neither depends on how the rows arrive, so the file is the same for any number of jobs.
const GROUP_BYTES: usize = 48 << 20;
const GROUP_ROWS: usize = 1 << 20;

pub struct ParquetFile {
    /// What it writes is passed on after each row group.
    writer: SerializedFileWriter<Vec<u8>>,
    columns: Vec<HeldColumn>,
    held_rows: usize,
    held_bytes: usize,
}

impl ParquetFile {
    pub fn new(columns: &[Column]) -> io::Result<ParquetFile> {
        let fields = columns.iter().map(column::field).collect::<Result<_, ParquetError>>()?;
        let schema = Type::group_type_builder("schema").with_fields(fields).build()?;
        // An index of the pages would be held in memory until the file ends.
        let mut properties = WriterProperties::builder()
            .set_compression(Compression::ZSTD(ZstdLevel::default()))
            .set_statistics_enabled(EnabledStatistics::None)
            .set_offset_index_disabled(true);
        for column in
            columns.iter().filter(|column| matches!(column.kind, ColumnType::Integer | ColumnType::Decimal))
        {
            properties = properties
                .set_column_statistics_enabled(vec![column.name.clone()].into(), EnabledStatistics::Chunk);
        }
        let writer = SerializedFileWriter::new(Vec::new(), Arc::new(schema), Arc::new(properties.build()))?;
        let columns = columns.iter().map(|column| HeldColumn::new(column.kind)).collect();
        Ok(ParquetFile { writer, columns, held_rows: 0, held_bytes: 0 })
    }

    /// Takes any number of whole rows.
    pub fn push(&mut self, mut rows: &[u8], out: &mut dyn Write) -> io::Result<()> {
        while !rows.is_empty() {
            self.held_bytes +=
                self.columns.iter_mut().map(|column| column.take_cell(&mut rows)).sum::<usize>();
            self.held_rows += 1;
            if self.held_rows == GROUP_ROWS || self.held_bytes >= GROUP_BYTES {
                self.write_group(out)?;
            }
        }
        Ok(())
    }

    fn write_group(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let mut group = self.writer.next_row_group()?;
        for column in &mut self.columns {
            let mut writer =
                group.next_column()?.ok_or_else(|| io::Error::other("a column is not in the schema"))?;
            column.write(&mut writer)?;
            writer.close()?;
        }
        group.close()?;
        (self.held_rows, self.held_bytes) = (0, 0);
        out.write_all(&std::mem::take(self.writer.inner_mut()))
    }

    pub fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.held_rows > 0 {
            self.write_group(out)?;
        }
        self.writer.finish()?;
        out.write_all(self.writer.inner())
    }
}
