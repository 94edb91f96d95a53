//! The properties that stand for common tags.

use crate::formats::syntax::properties::Vocabulary;
use crate::model::tag;

pub const VOCABULARY: &Vocabulary = &[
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
