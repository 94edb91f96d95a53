//! The evaluations that a record has in its comments, which can stand in for an engine's.

use crate::facts::Eval;
use crate::games::{AnyMove, with_game};
use crate::read::{OwnedRecord, RecordRef};
use crate::replay::Item;
use crate::search::{Evaluation, Search, Value};

/// An evaluation in a comment of the main line.
struct RecordedValue {
    /// The number of moves before the comment.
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

/// Returns the record's first evaluation of each position, where it has one. A game that is over has its true value.
pub fn evaluations<G: Search>(record: &RecordRef<G>) -> Vec<Option<Evaluation<AnyMove>>> {
    let line = &record.replay.line;
    let mut found = vec![None; line.moves.len() + 1];
    for RecordedValue { ply, value } in values(record) {
        if found[ply].is_none() {
            found[ply] = Some(Evaluation::estimate(value, Vec::new()));
        }
    }
    if let Some(value) = G::final_value(&line.end) {
        found[line.moves.len()] = Some(Evaluation::exact(value, Vec::new()));
    }
    found
}

fn values<G: Search>(record: &RecordRef<G>) -> impl Iterator<Item = RecordedValue> {
    record.replay.main_line_annotations().filter_map(|(ply, item)| {
        let Item::Comment(comment) = item else { return None };
        let eval = Eval::in_command(&comment.text(record.view))?;
        Some(RecordedValue { ply, value: G::value_of(eval)? })
    })
}
