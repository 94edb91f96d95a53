//! The counts of one row.

use crate::facts::Rating;
use crate::games::Game;
use crate::model::{Outcome, Side, Winner};
use crate::replay::Replay;

/// One player's records with one colour.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub records: u64,
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
}

/// The lead in Elo that this share of the points stands for. Like FIDE's table, it stops at 800.
fn rating_lead(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    (400.0 * (share / (1.0 - share)).log10()).clamp(-800.0, 800.0)
}

impl Standing {
    /// The lead in Elo over the opponents, and the ends of its 95% interval.
    pub fn elo_lead(self) -> Option<[f64; 3]> {
        let games = (self.wins + self.draws + self.losses) as f64;
        let share = self.points() / games;
        let variance = (self.wins as f64 + self.draws as f64 / 4.0) / games - share * share;
        let reach = 1.96 * (variance / games).sqrt();
        (variance > 0.0).then(|| [share, share - reach, share + reach].map(rating_lead))
    }

    /// One for a win, and a half for a draw.
    pub fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Counts {
    pub records: u64,
    pub moves: u64,
    pub finished: u64,
    winners: [u64; Winner::ALL.len()],
    /// The rest are for a game with one player. These two are about the game's metric.
    pub reached_goal: u64,
    pub metric_max: u64,
    pub score_total: u64,
    pub score_max: u64,
    /// The new tiles that were 4s.
    pub fours: u64,
    /// Where the row is a player's: the decided games against rated opponents, the sum of those ratings, and the half points.
    rated: [u64; 3],
    /// Where the row is a player's: that player's winners, for each colour that they had.
    by_side: [[u64; Winner::ALL.len()]; 2],
}

impl Counts {
    /// `seat` is the side of the player whose row it is, and the opponent's rating.
    #[inline]
    pub fn add<G: Game>(
        &mut self,
        replay: &Replay<G>,
        outcome: Outcome,
        seat: Option<(Side, Option<Rating>)>,
    ) {
        self.fours += G::count_fours(&replay.line);
        self.records += 1;
        self.moves += replay.line.moves.len() as u64;
        self.finished += u64::from(replay.ending.is_finished());
        self.winners[outcome.winner as usize] += 1;
        if let Some((side, rating)) = seat {
            if let Some(rating) = rating.filter(|_| outcome.winner != Winner::None) {
                let halves = 2 * u64::from(outcome.winner == side.winner())
                    + u64::from(outcome.winner == Winner::Draw);
                self.rated
                    .iter_mut()
                    .zip([1, rating.points().into(), halves])
                    .for_each(|(sum, more)| *sum += more);
            }
            self.by_side[side as usize][outcome.winner as usize] += 1;
        }
        if let Some((metric, points)) = G::METRIC.zip(outcome.points()) {
            let value = (metric.of)(&replay.line.end, outcome).unwrap_or(0);
            self.reached_goal += u64::from(metric.goal.is_some_and(|goal| value >= goal));
            self.score_total = self.score_total.saturating_add(points);
            self.score_max = self.score_max.max(points);
            self.metric_max = self.metric_max.max(value.unsigned_abs());
        }
    }

    pub fn merge(&mut self, other: &Counts) {
        self.records += other.records;
        self.moves += other.moves;
        self.fours += other.fours;
        self.rated.iter_mut().zip(other.rated).for_each(|(own, other)| *own += other);
        self.finished += other.finished;
        self.reached_goal += other.reached_goal;
        self.score_total = self.score_total.saturating_add(other.score_total);
        self.score_max = self.score_max.max(other.score_max);
        self.metric_max = self.metric_max.max(other.metric_max);
        let own = self.winners.iter_mut().chain(self.by_side.as_flattened_mut());
        own.zip(other.winners.iter().chain(other.by_side.as_flattened()))
            .for_each(|(own, other)| *own += other);
    }

    /// The mean rating of the opponents, plus the lead in rating that the score against them stands for.
    pub fn performance(&self) -> Option<i64> {
        let [games, ratings, halves] = self.rated.map(|sum| sum as f64);
        (games > 0.0).then(|| (ratings / games + rating_lead(halves / 2.0 / games)).round() as i64)
    }

    pub fn won_by(&self, winner: Winner) -> u64 {
        self.winners[winner as usize]
    }

    /// The player's results with these colours.
    pub fn standing(&self, sides: &[Side]) -> Standing {
        let sum = |winner: fn(Side) -> Winner| {
            sides.iter().map(|&side| self.by_side[side as usize][winner(side) as usize]).sum()
        };
        Standing {
            records: sides.iter().flat_map(|&side| self.by_side[side as usize]).sum(),
            wins: sum(Side::winner),
            draws: sum(|_| Winner::Draw),
            losses: sum(|side| side.other().winner()),
        }
    }
}
