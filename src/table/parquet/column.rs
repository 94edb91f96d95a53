//! One column of a Parquet file: its type, and its cells until their row group is written.

use std::ops::Range;
use std::sync::Arc;

use parquet::basic::{ConvertedType, LogicalType, Repetition, Type as Physical};
use parquet::column::writer::ColumnWriterImpl;
use parquet::data_type::{ByteArray, ByteArrayType, DataType, DoubleType, Int32Type, Int64Type};
use parquet::errors::Result;
use parquet::file::writer::SerializedColumnWriter;
use parquet::schema::types::Type;

use crate::table::packed::{NULL, take_cell};
use crate::table::{Column, ColumnType};

fn is_list(kind: ColumnType) -> bool {
    matches!(kind, ColumnType::Words | ColumnType::Bytes)
}

/// Any cell may be null. A list has the three levels that the specification asks for.
pub fn field(column: &Column) -> Result<Arc<Type>> {
    let value = |name, repetition| {
        let of = |physical| Type::primitive_type_builder(name, physical).with_repetition(repetition);
        let builder = match column.kind {
            ColumnType::Text | ColumnType::Words | ColumnType::Json => {
                of(Physical::BYTE_ARRAY).with_logical_type(Some(LogicalType::String))
            }
            ColumnType::Integer => of(Physical::INT64),
            ColumnType::Decimal => of(Physical::DOUBLE),
            ColumnType::Bytes => of(Physical::INT32).with_converted_type(ConvertedType::INT_8),
        };
        builder.build().map(Arc::new)
    };
    if !is_list(column.kind) {
        return value(&column.name, Repetition::OPTIONAL);
    }
    let elements = Type::group_type_builder("list")
        .with_repetition(Repetition::REPEATED)
        .with_fields(vec![value("element", Repetition::REQUIRED)?]);
    let list = Type::group_type_builder(&column.name)
        .with_repetition(Repetition::OPTIONAL)
        .with_logical_type(Some(LogicalType::List));
    list.with_fields(vec![Arc::new(elements.build()?)]).build().map(Arc::new)
}

/// Equal cells in a row, as a record's players are, are held once.
struct Run {
    len: u32,
    cells: u32,
}

pub struct HeldColumn {
    kind: ColumnType,
    bytes: Vec<u8>,
    runs: Vec<Run>,
}

impl HeldColumn {
    pub fn new(kind: ColumnType) -> HeldColumn {
        HeldColumn { kind, bytes: Vec::new(), runs: Vec::new() }
    }

    /// Takes the cell that opens `packed`, and returns how many more bytes are held.
    #[inline]
    pub fn take_cell(&mut self, packed: &mut &[u8]) -> usize {
        let cell = take_cell(packed);
        let len = cell.map_or(NULL, |cell| cell.len() as u32);
        let cell = cell.unwrap_or_default();
        match self.runs.last_mut() {
            // Comparing with a buffer that was never allocated is very slow on some processors, even for no bytes.
            Some(run) if run.len == len && (cell.is_empty() || self.bytes.ends_with(cell)) => {
                run.cells += 1;
                0
            }
            _ => {
                self.runs.push(Run { len, cells: 1 });
                self.bytes.extend_from_slice(cell);
                size_of::<Run>() + cell.len()
            }
        }
    }

    /// Returns the cells so far, and leaves this column empty.
    pub fn take(&mut self) -> HeldColumn {
        std::mem::replace(self, HeldColumn::new(self.kind))
    }

    pub fn write(mut self, out: &mut SerializedColumnWriter) -> Result<()> {
        let bytes = ByteArray::from(std::mem::take(&mut self.bytes));
        let eight = |cell: Range<usize>| bytes.data()[cell].try_into().unwrap_or([0; 8]);
        match self.kind {
            ColumnType::Integer => {
                self.write_as::<Int64Type>(out, |cell, values| values.push(i64::from_le_bytes(eight(cell))))
            }
            ColumnType::Decimal => {
                self.write_as::<DoubleType>(out, |cell, values| values.push(f64::from_le_bytes(eight(cell))))
            }
            ColumnType::Text | ColumnType::Json => self.write_as::<ByteArrayType>(out, |cell, values| {
                values.push(bytes.slice(cell.start, cell.len()))
            }),
            ColumnType::Bytes => self.write_as::<Int32Type>(out, |cell, values| {
                values.extend(bytes.data()[cell].iter().map(|&byte| i32::from(byte as i8)))
            }),
            ColumnType::Words => self.write_as::<ByteArrayType>(out, |cell, values| {
                let mut at = cell.start;
                for word in bytes.data()[cell].split(u8::is_ascii_whitespace) {
                    if !word.is_empty() {
                        values.push(bytes.slice(at, word.len()));
                    }
                    at += word.len() + 1;
                }
            }),
        }
    }

    /// Writes every cell. `decode` adds the values of the cell that lies in a range of the bytes.
    fn write_as<T: DataType>(
        &mut self,
        out: &mut SerializedColumnWriter,
        decode: impl Fn(Range<usize>, &mut Vec<T::T>),
    ) -> Result<()> {
        let out = out.typed::<T>();
        let mut batch = Batch::new(is_list(self.kind));
        let mut start = 0;
        for run in std::mem::take(&mut self.runs) {
            let is_null = run.len == NULL;
            let end = if is_null { start } else { start + run.len as usize };
            for _ in 0..run.cells {
                if is_null {
                    batch.add_null();
                } else {
                    batch.add_cell(|values| decode(start..end, values));
                }
                if batch.is_full() {
                    batch.write(out)?;
                }
            }
            start = end;
        }
        batch.write(out)
    }
}

/// Cells as Parquet takes them: the values, and the levels that say which cell each belongs to.
struct Batch<T: DataType> {
    is_list: bool,
    values: Vec<T::T>,
    /// 0 stands for a null, 1 for a plain value or an empty list, and 2 for an element of a list.
    definitions: Vec<i16>,
    /// In a column of lists, 0 begins a cell and 1 goes on with it.
    repetitions: Vec<i16>,
}

impl<T: DataType> Batch<T> {
    /// A batch is written once it has this many levels.
    const FULL: usize = 2048;

    fn new(is_list: bool) -> Batch<T> {
        Batch { is_list, values: Vec::new(), definitions: Vec::new(), repetitions: Vec::new() }
    }

    fn add_null(&mut self) {
        self.definitions.push(0);
        self.end_cell();
    }

    /// Adds a cell whose values `fill` appends.
    fn add_cell(&mut self, fill: impl FnOnce(&mut Vec<T::T>)) {
        let before = self.values.len();
        fill(&mut self.values);
        let added = self.values.len() - before;
        if self.is_list && added > 0 {
            self.definitions.resize(self.definitions.len() + added, 2);
        } else {
            self.definitions.push(1);
        }
        self.end_cell();
    }

    fn end_cell(&mut self) {
        if self.is_list {
            self.repetitions.push(0);
            self.repetitions.resize(self.definitions.len(), 1);
        }
    }

    fn is_full(&self) -> bool {
        self.definitions.len() >= Self::FULL
    }

    /// Writes the cells, and leaves the batch empty.
    fn write(&mut self, out: &mut ColumnWriterImpl<T>) -> Result<()> {
        let repetitions = self.is_list.then_some(self.repetitions.as_slice());
        out.write_batch(&self.values, Some(&self.definitions), repetitions)?;
        self.values.clear();
        self.definitions.clear();
        self.repetitions.clear();
        Ok(())
    }
}
