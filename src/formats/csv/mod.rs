//! `csv`: a record in each row of a table.

mod frame;
mod parse;
mod table;
mod write;

use super::{Confidence, Depth, Format, Writing};
use crate::games::{GameKind, Layout};

pub static FORMAT: Format = Format {
    extension: Some("csv"),
    writing: Some(Writing {
        layout: Layout::Joined,
        takes_notation: true,
        header: Some(write::header),
        ..Writing::of(Depth::Run, write::write)
    }),
    ..Format::text(
        "csv",
        GameKind::ALL,
        |sample| Confidence::Sure.when(table::Table::find(sample).is_some()),
        |sample| Ok(Box::new(parse::Rows::new(table::Table::find(sample).ok_or("no column holds moves")?))),
    )
};
