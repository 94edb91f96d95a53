//! NumPy's array file, with a row of 60 tokens for each game, as Othello-GPT takes them.

mod element;
mod fortran;
mod header;
mod read;
mod write;

pub use self::fortran::FortranArray;
use crate::formats::{Confidence, Depth, Format, Medium, Sample, Writing};
use crate::games::GameKind;

pub static FORMAT: Format = Format {
    extension: Some("npy"),
    medium: Medium::Binary { recount: header::recount },
    writing: Some(Writing::by::<write::NpyEncoder>(Depth::Line)),
    ..Format::text("npy", &[GameKind::Othello], sniff, read::open)
};

fn sniff(sample: &Sample) -> Confidence {
    Confidence::Sure.when(sample.bytes.starts_with(header::MAGIC))
}
