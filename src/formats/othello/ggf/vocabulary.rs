//! The properties that stand for common tags.

use crate::formats::syntax::properties::{Cause, Vocabulary};
use crate::model::{Side, tag};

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

pub const CAUSES: &[Cause] = &[
    ("resign", "resignation", "r"),
    ("time", "time forfeit", "t"),
    ("agree", "agreement", "s"),
    ("abandon", "abandoned", "l"),
];

/// The tag that keeps `TY` where it says more than the size.
pub const GAME_TYPE: &str = "GameType";

/// GGF gives an evaluation from the mover's side, and a comment from Black's. Each gives the other.
pub fn for_other_view(evaluation: &str, mover: Side) -> Option<String> {
    let value = evaluation.parse::<f64>().ok().filter(|value| value.is_finite())?;
    let digits = evaluation.trim_start_matches(['+', '-']);
    Some(match mover {
        Side::White if value > 0.0 => format!("-{digits}"),
        Side::White => digits.to_owned(),
        Side::Black => evaluation.to_owned(),
    })
}
