//! The moves that a player could have chosen in one position, each with its value.

use crate::games::{AnyMove, AnyPosition, Spelling};
use crate::search::any::choice;
use crate::search::{Evaluation, Value, ValuedMove, Worth};

/// The moves whose values were asked for, from the best to the worst.
#[derive(Clone, Debug, Default)]
pub(super) struct Choices {
    moves: Vec<ValuedMove<AnyMove>>,
    chances: Vec<Value>,
}

/// A choice that a player had, spelt, and its value.
pub struct ValuedChoice {
    pub name: String,
    pub worth: Worth,
    /// The chance of lasting after it, in percent, if its worth is the score to expect.
    pub chance: Option<Value>,
}

impl Choices {
    pub fn of(evaluation: &Evaluation<AnyMove>) -> Choices {
        Choices { moves: evaluation.valued_moves.clone(), chances: evaluation.chances.clone() }
    }

    /// Spells the choices, which are those of `position`. Their values are the first player's.
    pub fn spelt(&self, position: &AnyPosition, how: Spelling) -> Vec<ValuedChoice> {
        let mut spelt = Vec::new();
        for (index, valued) in self.moves.iter().enumerate() {
            spelt.push(ValuedChoice {
                name: choice(position, valued.choice, how),
                worth: valued.worth,
                chance: self.chances.get(index).copied(),
            });
        }
        spelt
    }
}
