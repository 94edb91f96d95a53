//! `csv`: a record in each row of a table.

mod cells;
mod detect;
mod frame;
mod parse;
mod skipper;
mod table;
mod top_rows;
mod write;

use std::sync::Arc;

use self::detect::find_table;
use self::parse::CsvParser;
use self::write::CsvEncoder;
#[cfg(feature = "parquet")]
pub use self::write::{COLUMNS, losses};
use super::{Confidence, Depth, Format, Parser, SAMPLE_BYTES, Sample, Writing};
use crate::games::{GameKind, Layout};
use crate::text::line_at;

pub static FORMAT: Format = Format {
    extension: Some("csv"),
    writing: Some(Writing {
        layout: Layout::Joined,
        takes_notation: true,
        has_columns: true,
        encoder: |tags| Box::new(CsvEncoder::new(tags)),
        ..Writing::by::<CsvEncoder>(Depth::Run)
    }),
    ..Format::text("csv", GameKind::STANDARD, sniff, open)
};

fn sniff(sample: &Sample) -> Confidence {
    Confidence::Sure.when(find_table(sample).is_some())
}

fn open(sample: &Sample) -> Result<Box<dyn Parser>, String> {
    let table = find_table(sample);
    let is_header_cut = match &table {
        Some(table) => !table.header.is_empty() && table.preamble_len() == sample.bytes.len(),
        None => line_at(sample.bytes, 0).text.len() == sample.bytes.len(),
    };
    if is_header_cut && !sample.is_whole {
        return Err(format!("its first row is past the limit of {} KiB", SAMPLE_BYTES >> 10));
    }
    let table = table.ok_or("no column holds moves")?;
    Ok(Box::new(CsvParser::new(Arc::new(table))))
}
