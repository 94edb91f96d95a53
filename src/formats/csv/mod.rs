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
use super::{Confidence, Depth, Format, Parser, Sample, Writing};
use crate::games::{GameKind, Layout};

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
    let table = find_table(sample).ok_or("no column holds moves")?;
    Ok(Box::new(CsvParser::new(Arc::new(table))))
}
