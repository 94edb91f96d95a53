//! The value that a search finds for a position.

use serde::{Deserialize, Serialize};

/// The worth of a position to the first player, in its game's unit, such as discs or centipawns.
pub type Value = i32;

/// A value, and whether it is certain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Worth {
    pub value: Value,
    pub is_exact: bool,
}

impl Worth {
    pub fn estimate(value: Value) -> Worth {
        Worth { value, is_exact: false }
    }
}

/// The values at the bottom and the top of a graph.
#[derive(Clone, Copy, Debug)]
pub struct GraphRange {
    pub low: Value,
    pub high: Value,
}

/// A move, and the value that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ValuedMove<M> {
    pub choice: M,
    pub worth: Worth,
}

/// The final scores that good play can expect, in a game for one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Expectation {
    /// The score to expect after the best move.
    pub best: Value,
    /// The score to expect after the move that was played, if one was.
    pub played: Option<Value>,
}

/// The value of a position and the best play from it, in moves of the type `M`.
#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation<M> {
    pub value: Value,
    /// The best move and the moves that follow it, as far as they are known.
    pub line: Vec<M>,
    pub is_exact: bool,
    /// The value of the move that was played, if the same search found it. It leaves out what chance then did.
    pub played: Option<Value>,
    /// The moves whose values were asked for, from the best to the worst.
    pub valued_moves: Vec<ValuedMove<M>>,
    /// The chance of lasting after each of those moves, in percent, if their values are the scores to expect.
    pub chances: Vec<Value>,
    /// The scores to expect, on a board for which they are known.
    pub expected: Option<Expectation>,
}

impl<M> Evaluation<M> {
    pub fn exact(value: Value, line: Vec<M>) -> Evaluation<M> {
        Evaluation { is_exact: true, ..Evaluation::estimate(value, line) }
    }

    pub fn estimate(value: Value, line: Vec<M>) -> Evaluation<M> {
        Evaluation {
            value,
            line,
            is_exact: false,
            played: None,
            valued_moves: Vec::new(),
            chances: Vec::new(),
            expected: None,
        }
    }

    pub fn worth(&self) -> Worth {
        Worth { value: self.value, is_exact: self.is_exact }
    }

    /// Returns the same evaluation with its moves in another type.
    pub fn map_moves<N>(self, convert: impl Fn(M) -> N) -> Evaluation<N> {
        let mut valued_moves = Vec::new();
        for ValuedMove { choice, worth } in self.valued_moves {
            valued_moves.push(ValuedMove { choice: convert(choice), worth });
        }
        Evaluation {
            value: self.value,
            line: self.line.into_iter().map(convert).collect(),
            is_exact: self.is_exact,
            played: self.played,
            valued_moves,
            chances: self.chances,
            expected: self.expected,
        }
    }
}
