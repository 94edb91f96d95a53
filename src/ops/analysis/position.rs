//! The review of a record that gives a position and no moves.

use super::suite::SuiteTest;
use crate::games::{AnyMove, AnyPosition, Spelling};
use crate::model::{Side, View, tag};
use crate::search::any::{choice, for_mover, wrong_scores};
use crate::search::{Evaluation, Searchers, Valuation, Worth};

#[derive(Clone, Debug)]
pub struct PositionReview {
    pub position: AnyPosition,
    /// The side whose turn the record says it is, even if that side must pass.
    pub side: Option<Side>,
    /// The position's value to that side.
    pub worth: Worth,
    /// The best move of whoever can move, if it is known.
    best: Option<AnyMove>,
    /// A description of each score that the record gives for a move, and that is wrong.
    pub wrong_scores: Vec<String>,
    /// The test that the record sets, if it has a `bm` or an `am`.
    pub test: Option<SuiteTest>,
}

impl PositionReview {
    pub(super) fn of(
        position: AnyPosition,
        evaluation: &Evaluation<AnyMove>,
        record: View,
        searchers: &mut Searchers,
    ) -> PositionReview {
        let mut side = position.mover();
        let mut value = for_mover(&position, evaluation.value);
        if position.must_pass() {
            side = side.map(Side::other);
            value = -value;
        }
        let wrong_scores = match record.tag(tag::MOVE_SCORES) {
            Some(scores) if evaluation.is_exact => wrong_scores(searchers, &position, &scores),
            _ => Vec::new(),
        };
        let worth = Worth { value, is_exact: evaluation.is_exact };
        let best = evaluation.line.first().copied();
        let test = SuiteTest::of(record, &position, best);
        PositionReview { position, side, worth, best, wrong_scores, test }
    }

    /// Spells the best choice of the side whose turn it is, which may be to pass.
    pub fn best_choice(&self, how: Spelling) -> Option<String> {
        if self.position.must_pass() {
            return Some("pass".to_owned());
        }
        Some(choice(&self.position, self.best?, how))
    }

    /// Gives the value and the best move in a sentence or two.
    pub fn remark(&self) -> String {
        let how = if self.worth.is_exact { "exactly" } else { "an estimated" };
        let value = Valuation::of(self.position.game()).show(self.worth.value);
        let mut remark = match self.side {
            Some(side) => format!("It is worth {how} {value} for {}.", side.title()),
            None => format!("It is worth {how} {value}."),
        };
        if let Some(best) = self.best_choice(Spelling::HUMAN) {
            remark += &format!(" Best is {best}.");
        }
        remark
    }
}
