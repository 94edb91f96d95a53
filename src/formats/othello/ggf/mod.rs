//! GGF, the format of the Generic Game Server.

mod parse;
mod write;

use memchr::memmem;

use crate::formats::format::Stateless;
use crate::formats::syntax::properties::Vocabulary;
use crate::formats::syntax::trees;
use crate::formats::{Confidence, Depth, Format, Sample, Writing};
use crate::games::GameKind;
use crate::model::tag;

pub static FORMAT: Format = Format {
    extension: Some("ggf"),
    writing: Some(Writing::of(Depth::Tree, |record, out| write::write(VOCABULARY, record, out))),
    ..Format::text("ggf", &[GameKind::Othello], sniff, |_| {
        let parse = |source: &_, options, record: &mut _| parse::parse(VOCABULARY, source, options, record);
        Ok(Box::new(Stateless { frame: trees::frame, resume: trees::resume, parse }))
    })
};

const VOCABULARY: &Vocabulary = &[
    ("PC", tag::SITE),
    ("DT", tag::DATE),
    ("PB", tag::BLACK),
    ("PW", tag::WHITE),
    ("RB", tag::BLACK_ELO),
    ("RW", tag::WHITE_ELO),
    ("TI", tag::TIME_CONTROL),
    ("TB", "BlackTimeControl"),
    ("TW", "WhiteTimeControl"),
    ("KM", tag::KOMI),
    ("KB", "BlackKomiBid"),
    ("KW", "WhiteKomiBid"),
];

/// GGF names its game in words, where SGF numbers it.
fn sniff(sample: &Sample) -> Confidence {
    let is_named = |at: usize| sample.bytes.get(at + 5).is_some_and(u8::is_ascii_alphabetic);
    Confidence::Sure.when(
        memmem::find_iter(sample.bytes, b"(;GM[").any(is_named)
            && !matches!(sample.extension, "md" | "pgn" | "csv"),
    )
}
