//! The sums over one player's moves.

use super::judged_move::JudgedMove;
use crate::search::Judgement;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerTotals {
    /// The number of moves whose loss is known.
    pub moves: u64,
    pub loss: i64,
    /// The part of the loss that is not estimated.
    pub exact_loss: i64,
    /// The points by which the expected score fell, if any move has one.
    pub expected_loss: Option<i64>,
    pub inaccuracies: u64,
    pub mistakes: u64,
    pub blunders: u64,
}

impl PlayerTotals {
    pub fn add(&mut self, judged: &JudgedMove) {
        let Some(cost) = judged.cost else { return };
        self.moves += 1;
        self.loss += i64::from(cost.loss);
        if judged.is_exact() {
            self.exact_loss += i64::from(cost.loss);
        }
        if let Some(expected) = judged.expected {
            *self.expected_loss.get_or_insert(0) += i64::from(expected.loss());
        }
        match cost.judgement {
            Some(Judgement::Inaccuracy) => self.inaccuracies += 1,
            Some(Judgement::Mistake) => self.mistakes += 1,
            Some(Judgement::Blunder) => self.blunders += 1,
            None => {}
        }
    }

    /// Returns the number of moves with each judgement, in the order of [`Judgement::ALL`].
    pub fn judged(&self) -> [u64; 3] {
        [self.inaccuracies, self.mistakes, self.blunders]
    }
}
