//! The quantity that verdicts go by, and that people are shown.

use super::judged_move::JudgedMove;
use crate::search::{Valuation, Value, Worth};
use crate::text::thousands;

/// The quantity by which moves are judged.
#[derive(Clone, Copy, Debug)]
pub enum Gauge {
    /// The game's own value: discs, centipawns, or the chance of lasting.
    Value(Valuation),
    /// The final score that good play can expect, in a game for one.
    ExpectedScore,
}

impl Gauge {
    /// Returns the reading before a move, if it is known.
    pub fn before(self, judged: &JudgedMove) -> Option<Worth> {
        match self {
            Gauge::Value(_) => judged.before,
            Gauge::ExpectedScore => Some(Worth::estimate(judged.expected?.before)),
        }
    }

    /// Returns the reading after a move, if it is known.
    pub fn after(self, judged: &JudgedMove) -> Option<Worth> {
        match self {
            Gauge::Value(_) => judged.after,
            Gauge::ExpectedScore => Some(Worth::estimate(judged.expected?.after)),
        }
    }

    /// Spells a reading as people write it.
    pub fn show(self, worth: Worth) -> String {
        match self {
            Gauge::Value(valuation) => valuation.show_marked(worth),
            Gauge::ExpectedScore => thousands(worth.value.unsigned_abs().into()),
        }
    }

    /// Spells a reading for the scale of a graph, where there is little room.
    pub fn label(self, value: Value) -> String {
        match self {
            Gauge::Value(valuation) => valuation.show(value),
            Gauge::ExpectedScore if value < 10_000 => value.to_string(),
            Gauge::ExpectedScore => format!("{}k", value / 1000),
        }
    }
}
