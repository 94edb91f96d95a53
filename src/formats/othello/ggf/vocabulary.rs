//! The terms of GGF that reading and writing share.

use crate::formats::syntax::properties::{Cause, Vocabulary};
use crate::model::{Side, tag};

/// The properties that stand for common tags.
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

/// The ways in which a game is decided off the board, each with the letter that follows the lead in `RE`.
pub const CAUSES: &[Cause] =
    &[("resign", "resignation", "r"), ("time", "time forfeit", "t"), ("abandon", "abandoned", "l")];

/// A result by agreement is read but not written, because NBoard refuses its letter.
pub const AGREEMENT: Cause = ("agree", "agreement", "s");

/// The tag that keeps `TY` where it says more than the size.
pub const GAME_TYPE: &str = "GameType";

/// Turns an evaluation from the mover's side, as GGF has it, into one from Black's, as a comment has it, or back.
///
/// Only the sign is changed, so that the digits stay as they were written. Returns `None` if it is no number.
pub fn for_other_view(evaluation: &str, mover: Side) -> Option<String> {
    let value = finite_number(evaluation)?;
    let digits = evaluation.trim_start_matches(['+', '-']);
    Some(match mover {
        Side::White if value > 0.0 => format!("-{digits}"),
        Side::White => digits.to_owned(),
        Side::Black => evaluation.to_owned(),
    })
}

/// Says whether text is a number as GGF's readers take it: with no exponent, and no blank around it.
pub fn is_decimal(text: &str) -> bool {
    finite_number(text).is_some() && !text.contains(['e', 'E'])
}

pub fn finite_number(text: &str) -> Option<f64> {
    let number: f64 = text.parse().ok()?;
    number.is_finite().then_some(number)
}
