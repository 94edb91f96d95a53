//! SGF, for game number 2, Othello.

mod glyphs;
mod parse;
mod tree;
mod write;

use memchr::memmem;

use super::format::Stateless;
use super::syntax::properties::Vocabulary;
use super::syntax::trees;
use super::{Confidence, Depth, Format, Sample, Writing};
use crate::games::GameKind;
use crate::model::tag;

pub static FORMAT: Format = Format {
    extension: Some("sgf"),
    writing: Some(Writing::of(Depth::Tree, |record, out| write::write(VOCABULARY, record, out))),
    ..Format::text("sgf", &[GameKind::Othello], sniff, |_| {
        let parse = |source: &_, _, record: &mut _| parse::parse(VOCABULARY, source, record);
        Ok(Box::new(Stateless { frame: trees::frame, resume: trees::resume, parse }))
    })
};

const VOCABULARY: &Vocabulary = &[
    ("EV", tag::EVENT),
    ("PC", tag::SITE),
    ("DT", tag::DATE),
    ("RO", tag::ROUND),
    ("PB", tag::BLACK),
    ("PW", tag::WHITE),
    ("BR", tag::BLACK_ELO),
    ("WR", tag::WHITE_ELO),
    ("TM", tag::TIME_CONTROL),
    ("KM", tag::KOMI),
    ("AN", "Annotator"),
    ("AP", "Application"),
    ("GC", "GameComment"),
    ("GN", "GameName"),
    ("ON", "Opening"),
    ("SO", "Source"),
];

fn sniff(sample: &Sample) -> Confidence {
    let opens_node = |at: usize| sample.bytes[at + 1..].trim_ascii_start().starts_with(b";");
    let has_tree = memchr::memchr_iter(b'(', sample.bytes).take(20).any(opens_node);
    let has_root = || {
        ["GM[", "FF[", "SZ[", ";B["].iter().any(|name| memmem::find(sample.bytes, name.as_bytes()).is_some())
    };
    Confidence::Sure.when(has_tree && has_root() && !matches!(sample.extension, "md" | "pgn" | "csv"))
}
