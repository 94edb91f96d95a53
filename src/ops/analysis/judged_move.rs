//! One move, judged by the evaluations before and after it.

use crate::games::{AnyMove, AnyPosition, Spelling};
use crate::model::Side;
use crate::search::any::{choice, for_mover};
use crate::search::{Cost, Evaluation, Judgement, Valuation, Value, Worth};

/// A move of the main line, and its judgement. Its values are the first player's.
#[derive(Clone, Debug)]
pub struct JudgedMove {
    /// The move's number, from 1.
    pub ply: usize,
    /// The position before the move.
    pub position: AnyPosition,
    /// The side that made it, or `None` in a game for one.
    pub side: Option<Side>,
    pub played: AnyMove,
    /// The best line, if it is known. Where the move is as good as any, it is that move alone.
    pub best: Vec<AnyMove>,
    pub before: Option<Worth>,
    pub after: Option<Worth>,
    /// The cost to the mover, which is known if both values are.
    pub cost: Option<Cost>,
}

/// The evaluations of the positions before and after a move, where there are any.
pub(super) struct Surroundings<'a> {
    pub before: Option<&'a Evaluation<AnyMove>>,
    pub after: Option<&'a Evaluation<AnyMove>>,
}

impl Surroundings<'_> {
    /// Returns the value of the move itself, in a game with chance. The next position's has the luck in it too.
    fn value_before_chance(&self) -> Option<Value> {
        self.before?.played
    }

    fn worth_before(&self) -> Option<Worth> {
        let before = self.before?;
        Some(Worth { value: before.value, is_exact: before.is_exact && before.played.is_none() })
    }

    fn worth_after(&self) -> Option<Worth> {
        match self.value_before_chance() {
            Some(value) => Some(Worth::estimate(value)),
            None => self.after.map(Evaluation::worth),
        }
    }

    fn best_line(&self) -> &[AnyMove] {
        self.before.map_or(&[], |before| &before.line)
    }
}

impl JudgedMove {
    pub(super) fn new(
        ply: usize,
        position: AnyPosition,
        played: AnyMove,
        around: Surroundings,
    ) -> JudgedMove {
        let mut judged = JudgedMove {
            ply,
            position,
            side: position.mover(),
            played,
            best: around.best_line().to_vec(),
            before: around.worth_before(),
            after: around.worth_after(),
            cost: None,
        };
        let is_best = judged.is_as_good_as_any();
        if is_best {
            judged.best = vec![played];
        }
        if let Some(before) = judged.before
            && let Some(after) = judged.after
        {
            // Two estimates differ even after the best move, and that is not the player's doing.
            judged.cost = Some(if is_best { Cost::NOTHING } else { judged.cost_between(before, after) });
        }
        judged
    }

    /// Says whether the move is the one that the search found, or is known to keep the same value.
    fn is_as_good_as_any(&self) -> bool {
        if self.is_exact() && self.before == self.after {
            return true;
        }
        let Some(best) = self.best_choice(Spelling::PLAIN) else { return false };
        best == self.played_choice(Spelling::PLAIN)
    }

    fn cost_between(&self, before: Worth, after: Worth) -> Cost {
        self.valuation().judge(self.for_mover(before), self.for_mover(after))
    }

    fn for_mover(&self, worth: Worth) -> Worth {
        Worth { value: for_mover(&self.position, worth.value), ..worth }
    }

    pub fn valuation(&self) -> Valuation {
        Valuation::of(self.position.game())
    }

    pub fn loss(&self) -> Option<Value> {
        Some(self.cost?.loss)
    }

    /// Returns the judgement, if the move is bad enough for one.
    pub fn judgement(&self) -> Option<Judgement> {
        self.cost?.judgement
    }

    /// Says whether the values before and after the move are both exact, and so its loss is too.
    pub fn is_exact(&self) -> bool {
        self.before.is_some_and(|before| before.is_exact) && self.after.is_some_and(|after| after.is_exact)
    }

    /// Spells the player's choice.
    pub fn played_choice(&self, how: Spelling) -> String {
        choice(&self.position, self.played, how)
    }

    /// Spells the best choice, if it is known.
    pub fn best_choice(&self, how: Spelling) -> Option<String> {
        let best = self.best.first()?;
        Some(choice(&self.position, *best, how))
    }

    /// Says whether the move changed who was winning, against the mover, who had not made that good by the `end`.
    pub(super) fn changed_standing(&self, end: Worth) -> bool {
        let Some((before, after)) = self.before.zip(self.after) else { return false };
        let standing = |worth| self.valuation().standing(self.for_mover(worth));
        standing(after) < standing(before) && standing(end) < standing(before)
    }
}
