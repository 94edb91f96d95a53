//! The place at which a game was decided.

use std::cmp::Ordering;

use super::gauge::Gauge;
use super::judged_move::JudgedMove;
use super::review::Review;
use crate::games::players;
use crate::model::Side;
use crate::search::any::for_side;
use crate::search::{Judgement, Value, Worth};

/// An estimate at the end of a game that has no result must be this many winning leads, before anyone is said to lose.
const LEADS_THAT_SETTLE: Value = 3;

/// The way in which a game came to stand as it does at its end.
#[derive(Clone, Copy, Debug)]
pub enum Turning<'a> {
    /// One move decided the game.
    Decisive(&'a JudgedMove),
    /// The game was lost by several steps, of which this one mattered most.
    Drift(&'a JudgedMove),
    /// The loser was losing before the first move whose values are known.
    AlreadyLost { loser: Side, first_valued: &'a JudgedMove },
    /// This side is losing at the end, and the values blame none of its moves for that.
    Unexplained(Side),
    /// The record stops on this estimate, which is too small to say who will win.
    StillOpen(Worth),
    /// Nobody is losing at the end and no move gave a win away, or else the values stop before the game was decided.
    Undecided,
}

impl Turning<'_> {
    pub fn of(review: &Review) -> Turning<'_> {
        if let Gauge::ExpectedScore = review.gauge {
            let judged = review.moves.iter().filter(|judged| judged.judgement().is_some());
            return judged
                .max_by_key(|judged| judged.gauged_loss())
                .map_or(Turning::Undecided, Turning::Decisive);
        }
        let Some(end) = review.end else { return Turning::Undecided };
        if review.values_stop_after.is_some() && !review.result_fits_values() {
            return Turning::Undecided;
        }
        let valuation = review.valuation();
        let is_end_in_doubt = valuation.needs_mark(end) && !review.result_fits_values();
        if is_end_in_doubt && end.value.abs() < LEADS_THAT_SETTLE * valuation.winning_lead {
            return Turning::StillOpen(end);
        }

        let last_change =
            review.moves.iter().rfind(|judged| judged.judgement().is_some() && judged.changed_standing(end));
        // An estimate hovers about the lead that counts as winning, so it proves little that a move crosses that.
        if let Some(judged) = last_change.filter(|judged| !judged.is_rough()) {
            return Turning::Decisive(judged);
        }
        let Some(loser) = Loser::at(review, end) else { return Turning::Undecided };
        let least_decisive = if is_end_in_doubt { Judgement::Mistake } else { Judgement::Inaccuracy };
        match loser.most_lasting_harm(end) {
            Some(judged) if judged.is_rough() && judged.judgement() >= Some(least_decisive) => {
                Turning::Decisive(judged)
            }
            Some(judged) => Turning::Drift(judged),
            None => loser.without_culprit(),
        }
    }
}

/// The side that is losing at the end of a game for two.
pub(super) struct Loser<'a> {
    pub side: Side,
    review: &'a Review,
}

impl<'a> Loser<'a> {
    pub fn at(review: &'a Review, end: Worth) -> Option<Loser<'a>> {
        let [first, second] = players(review.game).sides()?;
        match review.valuation().standing(end) {
            Ordering::Less => Some(Loser { side: first, review }),
            Ordering::Greater => Some(Loser { side: second, review }),
            Ordering::Equal => None,
        }
    }

    /// Turns a value from the first player's side to the loser's.
    fn own(&self, worth: Worth) -> Value {
        for_side(self.review.game, self.side, worth.value)
    }

    fn is_losing(&self, worth: Worth) -> bool {
        self.review.valuation().standing(Worth { value: self.own(worth), ..worth }) == Ordering::Less
    }

    /// Tells of a loss for which no move is to blame.
    fn without_culprit(&self) -> Turning<'a> {
        let first_valued = self.review.moves.iter().find(|judged| judged.cost.is_some());
        match first_valued {
            Some(first_valued) if first_valued.before.is_some_and(|before| self.is_losing(before)) => {
                Turning::AlreadyLost { loser: self.side, first_valued }
            }
            _ => Turning::Unexplained(self.side),
        }
    }

    /// Returns the move that gave up the most of what was never won back, while the game was not yet lost.
    /// A lead that is more than enough to win counts as just enough.
    fn most_lasting_harm(&self, end: Worth) -> Option<&'a JudgedMove> {
        let winning_lead = self.review.valuation().winning_lead;
        let mut best_later = self.own(end);
        let mut greatest_harm = 0;
        let mut culprit = None;
        // The opponent's moves are passed over, because in an engine match their values are on another scale.
        for judged in self.review.moves.iter().rev().filter(|judged| judged.side == Some(self.side)) {
            if let Some(after) = judged.after {
                best_later = best_later.max(self.own(after));
            }
            let Some(before) = judged.before else { continue };
            let harm = self.own(before).min(winning_lead) - best_later;
            if judged.loss() > Some(0) && !self.is_losing(before) && harm > greatest_harm {
                greatest_harm = harm;
                culprit = Some(judged);
            }
            best_later = best_later.max(self.own(before));
        }
        culprit
    }
}
