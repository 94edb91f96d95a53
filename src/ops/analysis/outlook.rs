//! The things that a search finds for a lone position, besides its value and its best move.

use super::gauge::Gauge;
use super::judged_move::ValuedChoice;
use super::position::PositionReview;
use crate::games::{AnyMove, Spelling};
use crate::search::any::{choice, for_mover};
use crate::search::{Evaluation, Valuation, Value, ValuedMove, Worth};

#[derive(Clone, Debug, Default)]
pub struct Outlook {
    /// The final score that good play can expect, on a board for which that is known.
    pub expected: Option<Value>,
    valued_moves: Vec<ValuedMove<AnyMove>>,
}

impl Outlook {
    pub(super) fn of(evaluation: &Evaluation<AnyMove>) -> Outlook {
        let expected = evaluation.expected.map(|expected| expected.best);
        Outlook { expected, valued_moves: evaluation.valued_moves.clone() }
    }

    /// Returns the quantity that the choices are valued in.
    pub fn gauge(&self, valuation: Valuation) -> Gauge {
        if self.expected.is_some() { Gauge::ExpectedScore } else { Gauge::Value(valuation) }
    }

    /// Spells the choices whose values were asked for, the best first, with their values to the side whose turn it is.
    pub fn choices(&self, review: &PositionReview, how: Spelling) -> Vec<ValuedChoice> {
        let position = &review.position;
        if position.must_pass() && !self.valued_moves.is_empty() {
            // The moves that were valued are the opponent's.
            return vec![ValuedChoice { name: "pass".to_owned(), worth: review.worth }];
        }
        let spell = |valued: &ValuedMove<AnyMove>| ValuedChoice {
            name: choice(position, valued.choice, how),
            worth: Worth { value: for_mover(position, valued.worth.value), ..valued.worth },
        };
        self.valued_moves.iter().map(spell).collect()
    }
}
