//! The evaluation of a record, cut into tasks. Each position before its ending is a task, so that even one record
//! fills every core.

use std::ops::Range;

use super::error::AnalysisError;
use super::kept::KeptEvaluations;
use super::recorded;
use crate::facts::EvalSource;
use crate::games::{AnyMove, AnyPosition, Line, with_game};
use crate::read::{OwnedRecord, RecordRef};
use crate::search::{Evaluation, Search, Searchers, Settings};

/// A task replays its record from the start, so a very long record has longer tasks, and no more than this many.
const MOST_TASKS_PER_RECORD: usize = 256;

/// The evaluation of each of some positions in a row, where there is one.
pub type Evaluations = Vec<Option<Evaluation<AnyMove>>>;

/// The place that a record's evaluations come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Comments(EvalSource),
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
    /// The number of positions before its ending. It is that of all, if there is no ending to be searched as one.
    before_ending: usize,
}

impl RecordPlan {
    pub fn new(index: usize, record: &OwnedRecord, origin: Origin, settings: &Settings) -> RecordPlan {
        with_game!(record.game(), G => {
            let record = record.as_game::<G>();
            let line = &record.replay.line;
            let positions = line.moves.len() + 1;
            let before_ending = G::ending_start(settings, line).unwrap_or(positions);
            RecordPlan { index, origin, positions, before_ending }
        })
    }

    /// Returns the tasks. The ending takes longest, so it comes first.
    pub fn tasks(self) -> impl Iterator<Item = Task> {
        let len = match self.origin {
            Origin::Comments(_) => self.positions,
            Origin::Search => self.positions.div_ceil(MOST_TASKS_PER_RECORD),
        };
        let ending = Some(self.before_ending..self.positions).filter(|plies| !plies.is_empty());
        let firsts = (0..self.before_ending).step_by(len);
        let others = firsts.map(move |first| first..self.before_ending.min(first + len));
        ending.into_iter().chain(others).map(move |plies| Task { plan: self, plies })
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
    /// The number of moves before the first of its positions.
    pub first_ply: usize,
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
        let evaluations = with_game!(record.game(), G => match self.plan.origin {
            Origin::Comments(source) => recorded::evaluations(&record.as_game::<G>(), &record.tree(), source),
            Origin::Search => self.evaluate(&record.as_game::<G>(), searchers)?,
        });
        Ok(FinishedTask { plan: self.plan, first_ply: self.plies.start, evaluations })
    }

    fn evaluate<G: Search>(
        &self,
        record: &RecordRef<G>,
        searchers: &mut Searchers,
    ) -> Result<Evaluations, AnalysisError> {
        let Some(journal) = searchers.settings.journal.clone() else { return self.search(record, searchers) };

        let line = &record.replay.line;
        let question = self.question(line, searchers)?;
        let positions = Vec::from_iter(self.positions(line).map(AnyPosition::new::<G>));
        let kept: Option<KeptEvaluations> = journal.recall(&question);
        if let Some(evaluations) = kept.and_then(|kept| kept.restore(&positions)) {
            return Ok(evaluations);
        }
        let evaluations = self.search(record, searchers)?;
        if let Some(kept) = KeptEvaluations::of(&positions, &evaluations) {
            journal.keep(&question, &kept);
        }
        Ok(evaluations)
    }

    fn is_ending(&self) -> bool {
        self.plies.end > self.plan.before_ending
    }

    fn positions<G: Search>(&self, line: &Line<G>) -> impl Iterator<Item = G::Position> {
        line.positions().skip(self.plies.start).take(self.plies.len())
    }

    /// Returns the bytes by which a journal knows this task. The same command may come to start another engine.
    fn question<G: Search>(
        &self,
        line: &Line<G>,
        searchers: &mut Searchers,
    ) -> Result<Vec<u8>, AnalysisError> {
        let searcher =
            if G::NEEDS_ENGINE { searchers.engine().map_err(AnalysisError::Engine)?.name() } else { "kifu" };
        let game = line.game().name();
        let start = G::position_string(&line.start);
        let mut question =
            format!("{searcher} evaluates {:?} of {game} from {start} ", self.plies).into_bytes();
        G::write_moves_key(line.moves.iter().copied(), &mut question);
        Ok(question)
    }

    fn search<G: Search>(
        &self,
        record: &RecordRef<G>,
        searchers: &mut Searchers,
    ) -> Result<Evaluations, AnalysisError> {
        let line = &record.replay.line;
        if self.is_ending() {
            let ending = G::evaluate_ending(searchers, line, self.plies.clone());
            return Ok(ending.into_iter().map(|found| Some(found.map_moves(AnyMove::new::<G>))).collect());
        }
        let mut evaluations = Vec::new();
        for (ply, position) in self.plies.clone().zip(self.positions(line)) {
            let evaluation =
                G::evaluate(searchers, line, ply, &position).map_err(|why| failure_at(record, ply, &why))?;
            evaluations.push(evaluation.map(|evaluation| evaluation.map_moves(AnyMove::new::<G>)));
        }
        Ok(evaluations)
    }
}

/// Returns the error of an engine that failed in the position after so many moves of a record.
fn failure_at<G: Search>(record: &RecordRef<G>, plies: usize, why: &str) -> AnalysisError {
    let moment = match plies {
        0 => "at the start".to_owned(),
        _ => format!("after {}", G::numbering(&record.replay.line.start).name(plies)),
    };
    AnalysisError::Engine(format!("{}, {moment}: {why}", record.place.record_name()))
}
