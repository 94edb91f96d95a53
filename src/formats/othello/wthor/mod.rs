//! WTHOR, the binary format of the French Othello federation's base.

mod close_names;
mod header;
mod layout;
mod majority;
mod name_table;
mod names;
mod prepared;
mod read;
mod write;

use crate::formats::{Depth, Format, Medium, Writing};
use crate::games::GameKind;

pub static FORMAT: Format = Format {
    extension: Some("wtb"),
    companions: &["jou", "trn"],
    medium: Medium::Binary { recount: header::recount },
    writing: Some(Writing::by::<write::WthorEncoder>(Depth::Line)),
    ..Format::text("wthor", &[GameKind::Othello], read::sniff, read::open)
};
