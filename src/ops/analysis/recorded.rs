//! The evaluations that a record has in its comments, which can stand in for an engine's.

use crate::facts::EvalSource;
use crate::games::{AnyMove, with_game};
use crate::read::{OwnedRecord, RecordRef};
use crate::replay::MainLineFacts;
use crate::search::{Evaluation, Search, Value};

/// An evaluation of a position of the main line.
struct RecordedValue {
    /// The number of moves before its position.
    ply: usize,
    value: Value,
}

/// Says whether a record has evaluations that can be used. Those of a game that kifu searches itself are never used.
pub fn has_evaluations(record: &OwnedRecord) -> bool {
    fn has_evaluations<G: Search>(record: &RecordRef<G>) -> bool {
        G::NEEDS_ENGINE && values(record).next().is_some()
    }
    with_game!(record.game(), G => has_evaluations(&record.as_game::<G>()))
}

/// Returns the record's evaluation of each position, where it has one. A game that is over has its true value.
pub fn evaluations<G: Search>(record: &RecordRef<G>) -> Vec<Option<Evaluation<AnyMove>>> {
    let line = &record.replay.line;
    let mut found = vec![None; line.moves.len() + 1];
    for RecordedValue { ply, value } in values(record) {
        found[ply] = Some(Evaluation::estimate(value, Vec::new()));
    }
    if let Some(value) = G::final_value(&line.end) {
        found[line.moves.len()] = Some(Evaluation::exact(value, Vec::new()));
    }
    found
}

/// Returns an annotator's evaluations. Those of the engines that played would blame a move for the one before it.
fn values<G: Search>(record: &RecordRef<G>) -> impl Iterator<Item = RecordedValue> {
    let by_ply = MainLineFacts::of(record.view, record.replay).evals.by_ply;
    by_ply.into_iter().enumerate().filter_map(|(ply, recorded)| {
        let recorded = recorded.filter(|recorded| recorded.source == EvalSource::Annotator)?;
        Some(RecordedValue { ply, value: G::value_of(recorded.eval)? })
    })
}
