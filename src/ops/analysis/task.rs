//! The evaluation of a record, cut into tasks. Each position is a task, so that even one record fills every core.

use std::ops::Range;

use super::error::AnalysisError;
use super::recorded;
use crate::games::{AnyMove, with_game};
use crate::read::{OwnedRecord, RecordRef};
use crate::search::{Evaluation, Search, Searchers};

/// A task replays its record from the start, so a very long record has longer tasks, and no more than this many.
const MOST_TASKS_PER_RECORD: usize = 256;

/// The evaluation of each of some positions in a row, where there is one.
pub type Evaluations = Vec<Option<Evaluation<AnyMove>>>;

/// The place that a record's evaluations come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Comments,
    Search,
}

/// The work that one record needs.
#[derive(Clone, Copy)]
pub struct RecordPlan {
    /// The record's place among those that are analysed together.
    pub index: usize,
    pub origin: Origin,
    /// The number of its positions: the start, and one after each move.
    pub positions: usize,
}

impl RecordPlan {
    pub fn new(index: usize, record: &OwnedRecord, origin: Origin) -> RecordPlan {
        let moves = with_game!(record.game(), G => record.as_game::<G>().replay.line.moves.len());
        RecordPlan { index, origin, positions: moves + 1 }
    }

    pub fn tasks(self) -> impl Iterator<Item = Task> {
        let len = match self.origin {
            Origin::Comments => self.positions,
            Origin::Search => self.positions.div_ceil(MOST_TASKS_PER_RECORD),
        };
        let firsts = (0..self.positions).step_by(len);
        firsts.map(move |first| Task { plan: self, plies: first..self.positions.min(first + len) })
    }
}

/// Some positions of one record, to be evaluated by one thread.
pub struct Task {
    plan: RecordPlan,
    /// The number of moves before each of the positions.
    plies: Range<usize>,
}

/// The result of a task.
pub struct FinishedTask {
    pub plan: RecordPlan,
    pub evaluations: Evaluations,
}

impl Task {
    /// Evaluates the positions. `records` are those that the plan's index counts.
    pub fn run(
        self,
        records: &[OwnedRecord],
        searchers: &mut Searchers,
    ) -> Result<FinishedTask, AnalysisError> {
        let record = &records[self.plan.index];
        let evaluations = with_game!(record.game(), G => self.evaluate(&record.as_game::<G>(), searchers))?;
        Ok(FinishedTask { plan: self.plan, evaluations })
    }

    fn evaluate<G: Search>(
        &self,
        record: &RecordRef<G>,
        searchers: &mut Searchers,
    ) -> Result<Evaluations, AnalysisError> {
        if self.plan.origin == Origin::Comments {
            return Ok(recorded::evaluations(record));
        }
        let line = &record.replay.line;
        let positions = line.positions().skip(self.plies.start);
        let mut evaluations = Vec::new();
        for (ply, position) in self.plies.clone().zip(positions) {
            let evaluation =
                G::evaluate(searchers, line, ply, &position).map_err(|why| failure_at(record, ply, &why))?;
            evaluations.push(evaluation.map(|evaluation| evaluation.map_moves(AnyMove::new::<G>)));
        }
        Ok(evaluations)
    }
}

/// Returns the error of an engine that failed in the position after so many moves of a record.
fn failure_at<G: Search>(record: &RecordRef<G>, plies: usize, why: &str) -> AnalysisError {
    let place = record.place;
    let moment = match plies {
        0 => "at the start".to_owned(),
        _ => format!("after {}", G::numbering(&record.replay.line.start).name(plies)),
    };
    AnalysisError::Engine(format!("record {} in {}, {moment}: {why}", place.number, place.source.name))
}
