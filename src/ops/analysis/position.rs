//! The review of a record that gives a position and no moves.

use super::choices::{Choices, ValuedChoice};
use super::gauge::Gauge;
use super::suite::SuiteTest;
use crate::games::{AnyMove, AnyPosition, Spelling};
use crate::model::{Side, View, tag};
use crate::search::any::{choice, for_mover, wrong_scores};
use crate::search::{Evaluation, Searchers, Valuation, Value, Worth};

#[derive(Clone, Debug)]
pub struct PositionReview {
    pub position: AnyPosition,
    /// The side whose turn the record says it is, even if that side must pass.
    pub side: Option<Side>,
    /// The position's value to that side.
    pub worth: Worth,
    /// The best move of whoever can move, if it is known.
    best: Option<AnyMove>,
    /// The final score that good play can expect, on a board for which that is known.
    pub expected: Option<Value>,
    choices: Choices,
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
        let expected = evaluation.expected.map(|expected| expected.best);
        let choices = Choices::of(evaluation);
        PositionReview { position, side, worth, best, expected, choices, wrong_scores, test }
    }

    /// Spells the best choice of the side whose turn it is, which may be to pass.
    pub fn best_choice(&self, how: Spelling) -> Option<String> {
        if self.position.must_pass() {
            return Some("pass".to_owned());
        }
        Some(choice(&self.position, self.best?, how))
    }

    /// Spells the choices whose values were asked for, the best first, with their values to the side whose turn it is.
    pub fn choices(&self, how: Spelling) -> Vec<ValuedChoice> {
        let mut choices = self.choices.spelt(&self.position, how);
        if self.position.must_pass() && !choices.is_empty() {
            // The moves that were valued are the opponent's.
            return vec![ValuedChoice { name: "pass".to_owned(), worth: self.worth, chance: None }];
        }
        for choice in &mut choices {
            choice.worth.value = for_mover(&self.position, choice.worth.value);
        }
        choices
    }

    /// Gives the score to expect, the value and the best move, in a sentence each.
    pub fn remark(&self) -> String {
        let mut sentences = Vec::new();
        if let Some(score) = self.expected {
            let score = Gauge::ExpectedScore.show(Worth::estimate(score));
            sentences.push(format!("Good play can expect a final score of {score}."));
        }
        sentences.push(self.value_in_words());
        sentences.extend(self.best_choice(Spelling::HUMAN).map(|best| format!("Best is {best}.")));
        sentences.join(" ")
    }

    fn value_in_words(&self) -> String {
        let valuation = Valuation::of(self.position.game());
        let Worth { value, is_exact } = self.worth;
        let shown = valuation.show(value);
        let Some(side) = self.side else {
            return format!("The chance of lasting the next few moves is {shown}.");
        };
        let leader = if value > 0 { side } else { side.other() };
        match valuation.mate(value) {
            Some(0) => format!("{} has won.", leader.title()),
            Some(moves) => format!("{} mates in {}.", leader.title(), moves.abs()),
            None if value == 0 && self.position.ending().is_finished() => "The game is drawn.".to_owned(),
            None if is_exact => format!("It is worth exactly {shown} for {}.", side.title()),
            None => format!("It is worth an estimated {shown} for {}.", side.title()),
        }
    }
}
