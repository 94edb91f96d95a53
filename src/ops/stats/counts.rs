//! The counts of one group of records.

use super::standing::{RatedResults, Standing};
use crate::facts::Rating;
use crate::games::Game;
use crate::model::{Outcome, Side, View, Winner};
use crate::replay::Replay;

/// The place in one record of the player whose results are counted.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    side: Side,
    opponent_rating: Option<Rating>,
    /// The winner that this player's result stands for. After an arbiter's `1/2-0`, the two seats differ.
    winner: Winner,
}

impl Seat {
    #[inline]
    pub(super) fn of(record: View, side: Side, winner: Winner) -> Seat {
        Seat { side, opponent_rating: Rating::of(record, side.other()).known(), winner }
    }
}

/// A record, with the outcome that is counted for it.
pub(super) struct CountedRecord<'a, G: Game> {
    pub replay: &'a Replay<G>,
    pub outcome: Outcome,
    /// A bye or a forfeit was not played. It scores, but is no part of a performance or a mean.
    pub is_played: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub records: u64,
    pub moves: u64,
    /// The number of records that were played to the end on the board.
    pub finished: u64,
    /// The number of byes and forfeits.
    pub unplayed: u64,
    /// The number of moves in the records of byes and forfeits.
    unplayed_moves: u64,
    /// The number of records with each [`Winner`].
    winners: [u64; Winner::ALL.len()],
    pub solo: SoloCounts,
    /// The player's results with each [`Side`], if the counts are those of one player.
    standings: [Standing; 2],
    rated: RatedResults,
}

/// The counts that only a game for one player has.
#[derive(Clone, Copy, Debug, Default)]
pub struct SoloCounts {
    /// The number of records in which the game's metric reached its goal.
    pub reached_goal: u64,
    /// The highest value of the game's metric.
    pub metric_max: u64,
    pub score_total: u64,
    pub score_max: u64,
    /// The number of new tiles that were 4s.
    pub fours: u64,
}

impl Counts {
    /// Counts a record. It has a `seat` if the counts are those of one of its players.
    #[inline]
    pub(super) fn add<G: Game>(&mut self, record: &CountedRecord<G>, seat: Option<Seat>) {
        let &CountedRecord { replay, outcome, is_played } = record;
        let moves = replay.line.moves.len() as u64;
        self.records += 1;
        self.moves += moves;
        self.finished += u64::from(replay.ending.is_finished());
        self.winners[outcome.winner as usize] += 1;
        self.solo.add(replay, outcome);
        if !is_played {
            self.unplayed += 1;
            self.unplayed_moves += moves;
        }
        if let Some(seat) = seat {
            self.standings[seat.side as usize].add(seat.side, seat.winner);
            if is_played && let Some(rating) = seat.opponent_rating {
                self.rated.add(seat.side, seat.winner, rating);
            }
        }
    }

    pub fn merge(&mut self, other: &Counts) {
        self.records += other.records;
        self.moves += other.moves;
        self.finished += other.finished;
        self.unplayed += other.unplayed;
        self.unplayed_moves += other.unplayed_moves;
        for (own, other) in self.winners.iter_mut().zip(other.winners) {
            *own += other;
        }
        self.solo.merge(&other.solo);
        for (own, other) in self.standings.iter_mut().zip(other.standings) {
            own.merge(other);
        }
        self.rated.merge(other.rated);
    }

    pub fn won_by(&self, winner: Winner) -> u64 {
        self.winners[winner as usize]
    }

    /// Returns the mean number of moves of the games that were played, if any was.
    pub fn mean_length(&self) -> Option<f64> {
        let played = self.records - self.unplayed;
        (played > 0).then(|| (self.moves - self.unplayed_moves) as f64 / played as f64)
    }

    /// Returns the mean score of a game for one player, rounded down. There must be a record.
    pub fn mean_score(&self) -> u64 {
        self.solo.score_total / self.records
    }

    /// Returns the player's results with both colours.
    pub fn standing(&self) -> Standing {
        let mut both = self.standing_as(Side::White);
        both.merge(self.standing_as(Side::Black));
        both
    }

    /// Returns the player's results with one colour.
    pub fn standing_as(&self, side: Side) -> Standing {
        self.standings[side as usize]
    }

    /// Returns the player's performance rating, if some decided game was played against a rated opponent.
    pub fn performance(&self) -> Option<i64> {
        self.rated.performance()
    }
}

impl SoloCounts {
    #[inline]
    fn add<G: Game>(&mut self, replay: &Replay<G>, outcome: Outcome) {
        self.fours += G::count_fours(&replay.line);
        if let Some(metric) = G::METRIC
            && let Some(points) = outcome.points()
        {
            let value = (metric.of)(&replay.line.end, outcome).unwrap_or(0);
            self.reached_goal += u64::from(metric.goal.is_some_and(|goal| value >= goal));
            self.metric_max = self.metric_max.max(value.unsigned_abs());
            self.score_total = self.score_total.saturating_add(points);
            self.score_max = self.score_max.max(points);
        }
    }

    fn merge(&mut self, other: &SoloCounts) {
        self.fours += other.fours;
        self.reached_goal += other.reached_goal;
        self.metric_max = self.metric_max.max(other.metric_max);
        self.score_total = self.score_total.saturating_add(other.score_total);
        self.score_max = self.score_max.max(other.score_max);
    }
}
