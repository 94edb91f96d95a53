//! One position of a record with the move that was played there, and its evaluation.

use super::discs::{Discs, WIPE_OUT};
use super::estimate::{Allowance, Estimate};
use super::positions::{blacks_margin, discs_of, index_of, square_at};
use super::searcher::{Finding, MoveValue, Searcher};
use super::weights::DISC;
use crate::games::othello::{Position, Square};
use crate::search::effort::Lines;
use crate::search::evaluation::{Evaluation, ValuedMove, Worth};
use crate::search::horizon::Horizon;

#[derive(Clone, Copy)]
pub struct Moment {
    /// The position, after any forced pass.
    pub position: Position,
    /// The move that was played, unless the record ends here.
    pub played: Option<u32>,
}

/// The values of the best move and of the one that was played, as one search found them.
#[derive(Clone, Copy)]
pub struct Comparison {
    pub best: Estimate,
    pub played: Option<MoveValue>,
}

impl Comparison {
    pub fn exact(found: Finding, played: Option<MoveValue>) -> Comparison {
        Comparison { best: Estimate { horizon: Horizon::EXACT, found, further_nodes: None }, played }
    }

    /// Returns the moves whose values are known, from the best. Of two that are equal, the played one comes first.
    fn known_moves(&self) -> Vec<MoveValue> {
        let Finding { value, best } = self.best.found;
        let mut moves = Vec::from_iter(self.played);
        if let Some(square) = best
            && self.played.is_none_or(|played| played.square != square)
        {
            let place = if self.has_lost_anything() { 0 } else { moves.len() };
            moves.insert(place, MoveValue { square, value });
        }
        moves
    }

    fn has_lost_anything(&self) -> bool {
        self.played.is_some_and(|played| played.value < self.best.found.value)
    }
}

impl Moment {
    pub fn new(position: &Position, played: Option<Square>) -> Moment {
        Moment { position: position.after_forced_pass(), played: played.map(index_of) }
    }

    pub fn discs(&self) -> Discs {
        discs_of(&self.position)
    }

    /// Returns the evaluation of a solved position.
    pub fn solved(
        &self,
        searcher: &mut Searcher,
        comparison: Comparison,
        lines: Lines,
    ) -> Evaluation<Square> {
        let mut evaluation = self.evaluation(searcher, comparison, lines, 0);
        evaluation.is_exact = true;
        for valued in &mut evaluation.valued_moves {
            valued.worth.is_exact = true;
        }
        evaluation
    }

    /// Estimates the position. If the exact value of the move that was played is known, all the values are moved by
    /// that move's error, so that the search's own error is not charged to the player.
    pub fn estimated(
        &self,
        searcher: &mut Searcher,
        allowance: Allowance,
        exact_played: Option<MoveValue>,
        lines: Lines,
    ) -> Evaluation<Square> {
        let best = searcher.estimate(self.discs(), allowance);
        let played = self
            .played
            .map(|square| MoveValue { square, value: searcher.value_of_move(self.discs(), square, best) });
        let correction = match exact_played.zip(played) {
            Some((exact, estimated)) => exact.value - estimated.value,
            None => -best.bias(self.discs().empties()),
        };
        let mut evaluation = self.evaluation(searcher, Comparison { best, played }, lines, correction);
        if exact_played.is_some() {
            // The next position has the same value, and has it as an exact one.
            evaluation.played = None;
        }
        evaluation
    }

    fn evaluation(
        &self,
        searcher: &mut Searcher,
        comparison: Comparison,
        lines: Lines,
        correction: i32,
    ) -> Evaluation<Square> {
        let margin = |value: i32| {
            let corrected = (value + correction).clamp(-WIPE_OUT * DISC, WIPE_OUT * DISC);
            blacks_margin(&self.position, corrected)
        };
        let known = comparison.known_moves();
        // The best move needs a line after it only if a worse one was played.
        let line = if comparison.has_lost_anything() {
            searcher.best_line(self.discs(), comparison.best)
        } else {
            Vec::from_iter(known.first().map(|best| best.square))
        };
        let line = line.into_iter().map(square_at).collect();
        let mut evaluation = Evaluation::estimate(margin(comparison.best.found.value), line);
        evaluation.played = comparison.played.map(|played| margin(played.value));

        let count = lines.among(self.position.legal_squares().count_ones() as usize);
        for MoveValue { square, value } in searcher.best_moves(self.discs(), comparison.best, &known, count) {
            let worth = Worth::estimate(margin(value));
            evaluation.valued_moves.push(ValuedMove { choice: square_at(square), worth });
        }
        evaluation
    }
}
