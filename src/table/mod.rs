//! One typed table, written as text, CSV, JSON Lines or Parquet.
//!
//! A [`Table`] is a list of columns and an encoding. Any thread may encode rows with it, and one [`TableWriter`]
//! then takes them in order.

mod cells;
mod column;
mod csv;
mod formula;
mod layout;
mod packed;
#[cfg(feature = "parquet")]
mod parquet;
#[cfg(test)]
mod tests;
mod value;
mod writer;

pub use self::cells::{Cells, Encoding, Table};
pub use self::column::{Column, ColumnType};
pub use self::csv::CsvRow;
pub use self::formula::unguard;
pub use self::layout::{TextColumns, cell, lay_out};
pub use self::value::Value;
pub use self::writer::TableWriter;
