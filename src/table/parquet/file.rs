//! A Parquet file, made from packed rows a row group at a time.

use std::io::{self, Write};
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use parquet::basic::{Compression, ZstdLevel};
use parquet::errors::ParquetError;
use parquet::file::properties::{EnabledStatistics, WriterProperties};
use parquet::file::writer::SerializedFileWriter;
use parquet::schema::types::Type;

use super::column::{self, HeldColumn};
use crate::spawning::no_thread;
use crate::table::{Column, ColumnType};

/// A row group ends once it has this many bytes or this many rows. Neither count depends on how the rows arrive, so the
/// file is the same for any number of jobs.
const GROUP_BYTES: usize = 32 << 20;
const GROUP_ROWS: usize = 1 << 20;

/// The file is written into memory, and its bytes are passed on after each row group.
type Writer = SerializedFileWriter<Vec<u8>>;

/// Has another thread do some work that gives the writer back.
fn in_background(
    work: impl FnOnce() -> io::Result<Writer> + Send + 'static,
) -> io::Result<JoinHandle<io::Result<Writer>>> {
    thread::Builder::new().spawn(work).map_err(|error| no_thread("write Parquet", error))
}

fn write_group(mut writer: Writer, columns: Vec<HeldColumn>) -> io::Result<Writer> {
    let mut group = writer.next_row_group()?;
    for column in columns {
        let mut out =
            group.next_column()?.ok_or_else(|| io::Error::other("a column is not in the schema"))?;
        column.write(&mut out)?;
        out.close()?;
    }
    group.close()?;
    Ok(writer)
}

pub struct ParquetFile {
    /// The thread that is compressing the last row group, while the rows of the next are gathered.
    writing: Option<JoinHandle<io::Result<Writer>>>,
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
        Ok(ParquetFile { writing: Some(in_background(|| Ok(writer))?), columns, held_rows: 0, held_bytes: 0 })
    }

    /// Takes any number of whole rows.
    pub fn push(&mut self, mut rows: &[u8], out: &mut dyn Write) -> io::Result<()> {
        while !rows.is_empty() {
            for column in &mut self.columns {
                self.held_bytes += column.take_cell(&mut rows);
            }
            self.held_rows += 1;
            if self.held_rows == GROUP_ROWS || self.held_bytes >= GROUP_BYTES {
                self.end_group(out)?;
            }
        }
        Ok(())
    }

    /// Waits for the row group before, and passes it on.
    fn writer(&mut self, out: &mut dyn Write) -> io::Result<Writer> {
        let writing = self.writing.take().ok_or_else(|| io::Error::other("the file is closed"))?;
        let mut writer = writing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
        out.write_all(&std::mem::take(writer.inner_mut()))?;
        Ok(writer)
    }

    fn end_group(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let writer = self.writer(out)?;
        let columns = self.columns.iter_mut().map(HeldColumn::take).collect();
        self.writing = Some(in_background(|| write_group(writer, columns))?);
        self.held_rows = 0;
        self.held_bytes = 0;
        Ok(())
    }

    pub fn finish(&mut self, out: &mut dyn Write) -> io::Result<()> {
        if self.held_rows > 0 {
            self.end_group(out)?;
        }
        let mut writer = self.writer(out)?;
        writer.finish()?;
        out.write_all(writer.inner())
    }
}
