//! The values of all the moves of one position, as a search that goes deeper and deeper reports them.

use super::evaluation::{Value, Worth};
use super::horizon::Horizon;
use super::stop_signal::StopSignal;
use crate::games::AnyMove;

/// The quantity that the values of an appraisal are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Measure {
    /// The final margin in discs, for the side that moves.
    Discs,
    /// An engine's value for White. It follows the first `deep_lines` moves further than the others.
    Engine { name: String, deep_lines: usize },
    /// The final score that good play can expect.
    ExpectedScore,
    /// The chance in percent of making so many more slides.
    ChanceOfLasting { slides: u32 },
    /// The rating of a slide by a rule of thumb, less that of the best one. Every slide is sure to last.
    RuleOfThumb,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AppraisedMove {
    pub choice: AnyMove,
    /// The moves that are expected after it, as far as they are known.
    pub continuation: Vec<AnyMove>,
    pub worth: Worth,
    /// The distance that the search for this value looked ahead.
    pub horizon: Horizon,
    /// A lesser value for the mover, which a deeper search of other moves has shown that this one does not exceed.
    pub bound: Option<Value>,
}

impl AppraisedMove {
    pub fn new(choice: AnyMove, worth: Worth, horizon: Horizon) -> AppraisedMove {
        AppraisedMove { choice, continuation: Vec::new(), worth, horizon, bound: None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Appraisal {
    pub measure: Measure,
    /// The moves, from the best to the worst.
    pub moves: Vec<AppraisedMove>,
    /// The reason why some legal moves will get no value, if that is so.
    pub why_incomplete: Option<String>,
}

/// The ties between a search and the thread that waits for its values.
pub struct Listener<'a> {
    /// The moves as an earlier search of the position left them. Nothing shallower is reported.
    pub known: &'a [AppraisedMove],
    pub stop: &'a StopSignal,
    /// This is called with each appraisal that is better than the last.
    pub report: &'a dyn Fn(Appraisal),
}
