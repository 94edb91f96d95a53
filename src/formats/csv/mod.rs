//! `csv`: a record in each row of a table.

mod frame;
mod parse;
mod table;
mod write;

#[cfg(feature = "parquet")]
pub use self::write::{COLUMNS, losses};
use super::{Confidence, Depth, Format, Writing};
use crate::games::{GameKind, Layout};

pub static FORMAT: Format = Format {
    extension: Some("csv"),
    writing: Some(Writing {
        layout: Layout::Joined,
        takes_notation: true,
        has_columns: true,
        encoder: |tags| Box::new(write::CsvEncoder { tags: tags.to_vec(), has_header: false }),
        ..Writing::by::<write::CsvEncoder>(Depth::Run)
    }),
    ..Format::text(
        "csv",
        GameKind::STANDARD,
        |sample| Confidence::Sure.when(table::Table::find(sample).is_some()),
        |sample| Ok(Box::new(parse::Rows::new(table::Table::find(sample).ok_or("no column holds moves")?))),
    )
};
