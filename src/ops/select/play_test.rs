//! Tests on the play of a record, which must have been replayed.

use super::content::ContentTest;
use super::line_query::LineQuery;
use crate::games::{Game, all_endings};
use crate::model::{Ending, Winner};
use crate::read::RecordRef;
use crate::replay::Replay;

pub enum PlayTest {
    Winner(Winner),
    MinMoves(usize),
    MaxMoves(usize),
    /// The board ends in one of these ways.
    Ending(Vec<Ending>),
    /// The game is for one player, who scored at least this.
    MinScore(u64),
    /// The game has a metric of this name, and it comes to at least this.
    MinMetric(&'static str, u64),
    /// The main line has this opening, or passes through this position.
    Line(Box<LineQuery>),
    Content(ContentTest),
}

impl PlayTest {
    pub(super) fn passes<G: Game>(&self, record: &RecordRef<G>) -> bool {
        let replay = record.replay;
        match self {
            PlayTest::Winner(winner) => replay.outcome.winner == *winner,
            PlayTest::MinMoves(least) => replay.line.moves.len() >= *least,
            PlayTest::MaxMoves(most) => replay.line.moves.len() <= *most,
            PlayTest::Ending(endings) => endings.contains(&replay.ending),
            PlayTest::MinScore(least) => replay.outcome.points().is_some_and(|points| points >= *least),
            PlayTest::MinMetric(name, least) => metric_of(replay, name).is_some_and(|value| value >= *least),
            PlayTest::Line(query) => query.is_met(&replay.line),
            PlayTest::Content(test) => test.passes(record),
        }
    }

    /// Says whether the test looks at comments or variations, which are parsed only if something needs them.
    pub(super) fn needs_annotations(&self) -> bool {
        matches!(self, PlayTest::Content(ContentTest::Has(_)))
    }
}

/// Returns a record's value of the metric of this name, if its game has that metric and the value is not negative.
fn metric_of<G: Game>(replay: &Replay<G>, name: &str) -> Option<u64> {
    let metric = G::METRIC?;
    if metric.name != name {
        return None;
    }
    let value = (metric.of)(&replay.line.end, replay.outcome)?;
    u64::try_from(value).ok()
}

/// Returns the endings that a name stands for. `finished` stands for every ending but `unfinished`.
pub fn endings_named(name: &str) -> Vec<Ending> {
    let mut endings = all_endings();
    endings.retain(|ending| ending.name() == name || (name == "finished" && ending.is_finished()));
    endings
}
