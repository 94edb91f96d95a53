//! The properties that stand for common tags.

use crate::formats::syntax::properties::Vocabulary;
use crate::model::tag;

pub const VOCABULARY: &Vocabulary = &[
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
