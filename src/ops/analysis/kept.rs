//! Evaluations in the form in which a journal keeps them.

use serde::{Deserialize, Serialize};

use super::task::Evaluations;
use crate::games::{AnyMove, AnyPosition};
use crate::search::{Evaluation, Value};

/// The evaluations of some positions in a row.
#[derive(Serialize, Deserialize)]
pub struct KeptEvaluations(Vec<KeptEvaluation>);

#[derive(Serialize, Deserialize)]
struct KeptEvaluation {
    value: Value,
    /// The place of each move of the best line among the legal moves, so that no illegal one can come back.
    line: Vec<usize>,
    exact: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    played: Option<Value>,
}

impl KeptEvaluations {
    /// Takes the evaluations of these positions, unless one is missing. The engine may do better another time.
    pub fn of(positions: &[AnyPosition], evaluations: &Evaluations) -> Option<KeptEvaluations> {
        let mut kept = Vec::new();
        for (position, evaluation) in positions.iter().zip(evaluations) {
            let Evaluation { value, line, is_exact, played } = evaluation.as_ref()?;
            let line = places_of(*position, line)?;
            kept.push(KeptEvaluation { value: *value, line, exact: *is_exact, played: *played });
        }
        Some(KeptEvaluations(kept))
    }

    /// Returns the evaluations, if they fit these positions.
    pub fn restore(self, positions: &[AnyPosition]) -> Option<Evaluations> {
        if self.0.len() != positions.len() {
            return None;
        }
        let mut evaluations = Vec::new();
        for (position, kept) in positions.iter().zip(self.0) {
            let line = moves_at(*position, &kept.line)?;
            evaluations.push(Some(Evaluation {
                value: kept.value,
                line,
                is_exact: kept.exact,
                played: kept.played,
            }));
        }
        Some(evaluations)
    }
}

fn places_of(mut position: AnyPosition, moves: &[AnyMove]) -> Option<Vec<usize>> {
    let mut places = Vec::new();
    for &played in moves {
        places.push(position.legal_moves().iter().position(|&legal| legal == played)?);
        position = position.after(played);
    }
    Some(places)
}

fn moves_at(mut position: AnyPosition, places: &[usize]) -> Option<Vec<AnyMove>> {
    let mut moves = Vec::new();
    for &place in places {
        let played = *position.legal_moves().get(place)?;
        moves.push(played);
        position = position.after(played);
    }
    Some(moves)
}
