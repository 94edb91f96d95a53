//! The points in the cells of a crosstable.

use crate::ops::stats::{CardEntry, Encounter, Points};

pub const SIGNS_EXPLAINED: &str = "+ is a point by forfeit, - a loss by forfeit, and * a game with no result";

/// A cell repeats a sign up to this many times. More are written as a number.
const MOST_SIGNS: usize = 2;

/// Writes the points of some records, and after them the signs of those that have one: `1½`, `+`, `½*`, `40*(3)`.
pub fn results_cell(entries: &[CardEntry]) -> String {
    let mut cell = String::new();
    let unsigned = Vec::from_iter(entries.iter().filter(|entry| !has_sign(entry)));
    if !unsigned.is_empty() {
        let halves: u64 = unsigned.iter().map(|entry| entry.points.halves()).sum();
        cell += &with_halves(halves as f64 / 2.0);
    }
    for sign in ["+", "-", "*"] {
        match entries.iter().filter(|entry| sign_of(entry) == Some(sign)).count() {
            few @ 0..=MOST_SIGNS => cell += &sign.repeat(few),
            many => cell += &format!("{sign}({many})"),
        }
    }
    cell
}

pub fn has_sign(entry: &CardEntry) -> bool {
    sign_of(entry).is_some()
}

/// Returns the sign that stands for a record in place of its points, if there is one.
fn sign_of(entry: &CardEntry) -> Option<&'static str> {
    match (entry.encounter, entry.points) {
        (Encounter::Forfeit(_), Points::One) => Some("+"),
        (Encounter::Forfeit(_), Points::Zero) => Some("-"),
        (Encounter::Unfinished(_), _) => Some("*"),
        (Encounter::Forfeit(_), Points::Half) | (Encounter::Game(_) | Encounter::Bye, _) => None,
    }
}

/// Writes points as players do: `½`, `1`, `1½`.
pub fn with_halves(points: f64) -> String {
    if points == 0.5 { "½".to_owned() } else { points.to_string().replace(".5", "½") }
}
