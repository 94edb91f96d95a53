//! The results of the records that play one move.

use crate::facts::{Date, Rating};
use crate::model::{Outcome, Side, View, Winner};

/// The facts of a record that the explorer needs beside its moves.
#[derive(Clone, Copy)]
pub(super) struct RatedOutcome {
    winner: Winner,
    /// Black's lead in discs at the end.
    margin: Option<i16>,
    date: Option<Date>,
    white_rating: Option<Rating>,
    black_rating: Option<Rating>,
}

impl RatedOutcome {
    pub(super) fn new(outcome: Outcome, tags: View) -> RatedOutcome {
        RatedOutcome {
            winner: outcome.winner,
            margin: outcome.discs().map(|(black, white)| i16::from(black) - i16::from(white)),
            date: Date::of(tags),
            white_rating: Rating::of(tags, Side::White).known(),
            black_rating: Rating::of(tags, Side::Black).known(),
        }
    }

    fn rating(&self, side: Side) -> Option<Rating> {
        match side {
            Side::White => self.white_rating,
            Side::Black => self.black_rating,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// The number of records with each [`Winner`].
    pub winners: [u64; Winner::ALL.len()],
    /// The mean rating of the players who made the move.
    pub rating: Mean,
    /// Black's mean lead in discs at the end.
    pub margin: Mean,
    /// The date of the latest record that has one.
    pub last_date: Option<Date>,
}

impl Tally {
    /// Counts a record in which `mover` made the move. A game for one player has no mover.
    #[inline]
    pub(super) fn add(&mut self, record: &RatedOutcome, mover: Option<Side>) {
        self.winners[record.winner as usize] += 1;
        if let Some(rating) = mover.and_then(|side| record.rating(side)) {
            self.rating.add(rating.points().into());
        }
        if let Some(margin) = record.margin {
            self.margin.add(margin.into());
        }
        self.add_date(record.date);
    }

    /// Keeps the later of two dates. Of `2024.??.??` and `2024.03.09` that is the one which says more.
    #[inline]
    fn add_date(&mut self, date: Option<Date>) {
        if date.map(Date::sort_key) > self.last_date.map(Date::sort_key) {
            self.last_date = date;
        }
    }

    pub(super) fn merge(&mut self, other: &Tally) {
        for (own, other) in self.winners.iter_mut().zip(other.winners) {
            *own += other;
        }
        self.rating.merge(other.rating);
        self.margin.merge(other.margin);
        self.add_date(other.last_date);
    }

    pub fn records(&self) -> u64 {
        self.winners.iter().sum()
    }

    pub fn won_by(&self, winner: Winner) -> u64 {
        self.winners[winner as usize]
    }
}

/// The mean of some whole numbers.
#[derive(Clone, Copy, Default)]
pub struct Mean {
    sum: i64,
    count: u64,
}

impl Mean {
    #[inline]
    fn add(&mut self, value: i64) {
        self.sum += value;
        self.count += 1;
    }

    fn merge(&mut self, other: Mean) {
        self.sum += other.sum;
        self.count += other.count;
    }

    /// Returns the mean to one decimal place, unless there were no numbers.
    pub fn value(self) -> Option<f64> {
        if self.count == 0 {
            return None;
        }
        // An integer has no negative zero, so a mean just below zero is not written as -0.0.
        let tenths = (10.0 * self.sum as f64 / self.count as f64).round() as i64;
        Some(tenths as f64 / 10.0)
    }
}
