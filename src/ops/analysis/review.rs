//! The moves of a record, judged by the evaluations before and after them.

use crate::games::{Line, Spelling};
use crate::model::Side;
use crate::search::{Evaluation, Judgement, Search, Value, Worth};

/// One move, judged.
pub struct Verdict<G: Search> {
    /// From 1.
    pub ply: usize,
    pub position: G::Position,
    pub side: Option<Side>,
    pub played: G::Move,
    /// The best line. Where the move is as good as any, it is the move alone.
    pub best: Vec<G::Move>,
    pub before: Option<Value>,
    pub after: Option<Value>,
    pub is_after_exact: bool,
    pub loss: Option<Value>,
    /// Whether `before`, `after` and `loss` all are.
    pub is_exact: bool,
    pub judgement: Option<Judgement>,
    /// Whether it changed who was winning, against the mover, who had not made that good by the end.
    changes_standing: bool,
}

impl<G: Search> Verdict<G> {
    pub fn best_choice(&self, how: Spelling) -> Option<String> {
        self.best.first().map(|&best| G::choice(&self.position, best, how))
    }

    /// The line to have played instead, if the move is worth a remark.
    pub fn better_line(&self) -> &[G::Move] {
        if self.judgement.is_some() { &self.best } else { &[] }
    }
}

/// The sums for one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// The moves whose loss is known.
    pub moves: u64,
    pub loss: i64,
    /// The part of the loss that is not estimated.
    pub exact_loss: i64,
    /// By [`Judgement`].
    pub judged: [u64; 3],
}

impl Totals {
    pub fn add<G: Search>(mut self, verdict: &Verdict<G>) -> Totals {
        let loss = i64::from(verdict.loss.unwrap_or(0));
        self.moves += u64::from(verdict.loss.is_some());
        self.loss += loss;
        self.exact_loss += if verdict.is_exact { loss } else { 0 };
        if let Some(judgement) = verdict.judgement {
            self.judged[judgement as usize] += 1;
        }
        self
    }
}

pub struct Review<G: Search> {
    pub verdicts: Vec<Verdict<G>>,
}

impl<G: Search> Review<G> {
    pub fn of(line: &Line<G>, evaluations: &[Option<Evaluation<G::Move>>]) -> Review<G> {
        let last = evaluations.iter().flatten().last();
        let judge = |(index, (position, played)): (usize, (G::Position, G::Move))| {
            let (before, next) = (evaluations[index].as_ref(), evaluations[index + 1].as_ref());
            let own = before.and_then(|before| before.played);
            let after = own.or(next.map(|next| next.value));
            let [is_before_exact, is_after_exact] =
                [before, next].map(|found| own.is_none() && found.is_some_and(|found| found.is_exact));
            let is_exact = is_before_exact && is_after_exact;
            let mut best = before.map(|before| before.line.clone()).unwrap_or_default();
            let choice = |played| G::choice(&position, played, Spelling::PLAIN);
            let (before, for_mover) =
                (before.map(|before| before.value), |value| G::for_mover(&position, value));
            // Two estimates differ even after the best move, and that is not the player's doing.
            let is_best = best.first().is_some_and(|&best| choice(best) == choice(played))
                || (is_exact && before == after);
            if is_best {
                best = vec![played];
            }
            let judged = before.zip(after).map(|(before, after)| {
                let worth = |value| Worth { value: for_mover(value), is_exact };
                let cost = G::judge(worth(before), worth(after));
                if is_best { (0, None) } else { (cost.loss, cost.judgement) }
            });
            let changes_standing = before.zip(after).zip(last).is_some_and(|((before, after), last)| {
                let standing = |value, is_exact| G::standing(Worth { value: for_mover(value), is_exact });
                let best_since = standing(after, is_after_exact).max(standing(last.value, last.is_exact));
                !is_best && best_since < standing(before, is_before_exact)
            });
            let (side, loss, judgement) = (
                G::mover(&position),
                judged.map(|(loss, _)| loss),
                judged.and_then(|(_, judgement)| judgement),
            );
            Verdict {
                ply: index + 1,
                position,
                side,
                played,
                best,
                before,
                after,
                is_after_exact,
                loss,
                is_exact,
                judgement,
                changes_standing,
            }
        };
        Review { verdicts: line.steps().enumerate().map(judge).collect() }
    }

    /// The last move that changed who was winning. A drift over the line that is too small to be judged does not count.
    pub fn decisive(&self) -> Option<&Verdict<G>> {
        self.verdicts.iter().rfind(|verdict| verdict.changes_standing && verdict.judgement.is_some())
    }

    /// Adds a side's moves to `totals`.
    pub fn totals(&self, side: Option<Side>, totals: Totals) -> Totals {
        self.verdicts.iter().filter(|verdict| verdict.side == side).fold(totals, Totals::add)
    }
}
