//! A player's results, and the ratings that they stand for.

use crate::facts::Rating;
use crate::model::{Side, Winner};

/// A lead of this many Elo points stands for odds of ten to one.
const ELO_SCALE: f64 = 400.0;

/// No score stands for a larger lead than this, as in FIDE's table.
const LARGEST_LEAD: f64 = 800.0;

/// A 95% interval reaches this many standard errors to each side of its estimate.
const INTERVAL_ERRORS: f64 = 1.96;

/// One player's results in some records.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    /// The number of records, those with no result included.
    pub records: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// A player's lead in Elo over the opponents, with the ends of its 95% interval.
#[derive(Clone, Copy, Debug)]
pub struct EloLead {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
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

    /// Estimates the player's lead. There is no estimate until the results differ from one another.
    pub fn elo_lead(self) -> Option<EloLead> {
        let games = self.decided() as f64;
        let share = self.points() / games;
        let mean_square = (self.wins as f64 + self.draws as f64 / 4.0) / games;
        let variance = mean_square - share * share;
        let reach = INTERVAL_ERRORS * (variance / games).sqrt();
        (variance > 0.0).then(|| EloLead {
            estimate: rating_lead(share),
            low: rating_lead(share - reach),
            high: rating_lead(share + reach),
        })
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

/// Returns the lead in Elo that this share of the points stands for.
fn rating_lead(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    let odds = share / (1.0 - share);
    (ELO_SCALE * odds.log10()).clamp(-LARGEST_LEAD, LARGEST_LEAD)
}
