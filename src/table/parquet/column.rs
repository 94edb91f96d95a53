//! One column of a Parquet file: its type, and its cells until their row group is written.

use std::ops::Range;
use std::sync::Arc;

use parquet::basic::{ConvertedType, LogicalType, Repetition, Type as Physical};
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

    /// The cells so far, which it then holds no longer.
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
                    values.extend((!word.is_empty()).then(|| bytes.slice(at, word.len())));
                    at += word.len() + 1;
                }
            }),
        }
    }

    /// `decode` adds the values of the cell that lies in a range of the bytes.
    fn write_as<T: DataType>(
        &mut self,
        out: &mut SerializedColumnWriter,
        decode: impl Fn(Range<usize>, &mut Vec<T::T>),
    ) -> Result<()> {
        const BATCH: usize = 2048;
        let (out, is_list, mut at) = (out.typed::<T>(), is_list(self.kind), 0);
        let (mut values, mut definitions, mut repetitions) = (Vec::new(), Vec::new(), Vec::new());
        for Run { len, cells } in std::mem::take(&mut self.runs) {
            let cell = (len != NULL).then(|| at..at + len as usize);
            at = cell.as_ref().map_or(at, |cell| cell.end);
            for _ in 0..cells {
                let before = values.len();
                cell.clone().into_iter().for_each(|cell| decode(cell, &mut values));
                match values.len() - before {
                    count @ 1.. if is_list => definitions.resize(definitions.len() + count, 2),
                    _ => definitions.push(i16::from(cell.is_some())),
                }
                if is_list {
                    repetitions.push(0);
                    repetitions.resize(definitions.len(), 1);
                }
                if definitions.len() >= BATCH {
                    out.write_batch(&values, Some(&definitions), is_list.then_some(&repetitions))?;
                    values.clear();
                    definitions.clear();
                    repetitions.clear();
                }
            }
        }
        out.write_batch(&values, Some(&definitions), is_list.then_some(&repetitions)).map(drop)
    }
}
