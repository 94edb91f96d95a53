//! A player's results, and the ratings that they stand for.

use super::elo::rating_lead;
use crate::facts::Rating;
use crate::model::{Side, Winner};

/// One player's results in some records.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// The number of records, those with no result included.
    pub records: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

impl Standing {
    /// Counts a record in which the player had `side`.
    #[inline]
    pub(super) fn add(&mut self, side: Side, winner: Winner) {
        self.records += 1;
        self.wins += u64::from(winner == side.winner());
        self.draws += u64::from(winner == Winner::Draw);
        self.losses += u64::from(winner == side.other().winner());
    }

    pub(super) fn merge(&mut self, other: Standing) {
        self.records += other.records;
        self.wins += other.wins;
        self.draws += other.draws;
        self.losses += other.losses;
    }

    /// Returns the number of records that have a result.
    pub fn decided(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// Returns the score: one point for a win, and a half for a draw.
    pub fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// Returns twice the score, which is a whole number.
    pub fn half_points(self) -> u64 {
        2 * self.wins + self.draws
    }
}

/// One player's results in the decided games against rated opponents.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RatedResults {
    results: Standing,
    sum_of_opponents_ratings: u64,
}

impl RatedResults {
    /// Counts a record in which the player had `side`, unless it has no result.
    #[inline]
    pub(super) fn add(&mut self, side: Side, winner: Winner, opponent: Rating) {
        if winner != Winner::None {
            self.results.add(side, winner);
            self.sum_of_opponents_ratings += u64::from(opponent.points());
        }
    }

    pub(super) fn merge(&mut self, other: RatedResults) {
        self.results.merge(other.results);
        self.sum_of_opponents_ratings += other.sum_of_opponents_ratings;
    }

    /// Returns the mean rating of the opponents, plus the lead that the score against them stands for.
    pub(super) fn performance(self) -> Option<i64> {
        if self.results.records == 0 {
            return None;
        }
        let games = self.results.records as f64;
        let mean_rating = self.sum_of_opponents_ratings as f64 / games;
        let lead = rating_lead(self.results.points() / games);
        Some((mean_rating + lead).round() as i64)
    }
}
