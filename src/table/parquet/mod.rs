//! A table as a Parquet file.

mod column;
mod file;

pub use file::ParquetFile;
