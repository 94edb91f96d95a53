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
    /// The sums over the moves that have expected scores, if any has.
    expected: Option<ExpectedTotals>,
    pub inaccuracies: u64,
    pub mistakes: u64,
    pub blunders: u64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct ExpectedTotals {
    /// The sum of the falls in the expected score. Each fall counts on good play from then on, so they overlap, and
    /// only their mean says anything.
    loss: i64,
    /// The number of moves that expect as much as any other.
    best_moves: u64,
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
            let totals = self.expected.get_or_insert_default();
            totals.loss += i64::from(expected.loss());
            totals.best_moves += u64::from(expected.loss() == 0);
        }
        match cost.judgement {
            Some(Judgement::Inaccuracy) => self.inaccuracies += 1,
            Some(Judgement::Mistake) => self.mistakes += 1,
            Some(Judgement::Blunder) => self.blunders += 1,
            None => {}
        }
    }

    pub fn mean_loss(&self) -> f64 {
        self.per_move(self.loss as f64)
    }

    /// Returns the mean fall in the expected score, where moves are judged by that.
    pub fn mean_expected_loss(&self) -> Option<f64> {
        Some(self.per_move(self.expected?.loss as f64))
    }

    /// Returns the mean loss in the quantity that the moves were judged by.
    pub fn mean_gauged_loss(&self) -> f64 {
        self.mean_expected_loss().unwrap_or(self.mean_loss())
    }

    /// Returns the number of best moves in a hundred, where moves are judged by the expected score.
    pub fn best_per_100(&self) -> Option<f64> {
        Some(self.per_move(100.0 * self.expected?.best_moves as f64))
    }

    /// Returns the number of mistakes and blunders in a hundred moves.
    pub fn errors_per_100(&self) -> f64 {
        self.per_move(100.0 * (self.mistakes + self.blunders) as f64)
    }

    fn per_move(&self, sum: f64) -> f64 {
        sum / self.moves.max(1) as f64
    }

    /// Returns the number of moves with each judgement, in the order of [`Judgement::ALL`].
    pub fn judged(&self) -> [u64; 3] {
        [self.inaccuracies, self.mistakes, self.blunders]
    }
}
