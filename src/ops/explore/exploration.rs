//! The explorer's answer for one game, in types that do not name the game.

use super::question::{Continuation, MoveTallies, Question};
use super::tally::Tally;
use crate::games::{AnyMove, AnyPosition, Game, GameKind, Opening};

/// A position, and the moves that records played from it.
pub struct Exploration {
    /// The position that [`Exploration::line`] begins in.
    pub start: AnyPosition,
    /// The moves that were given to lead to the position. There are none if the position itself was given.
    pub line: Vec<AnyMove>,
    pub position: AnyPosition,
    pub opening: Option<Opening>,
    /// The number of records that reach the position, those that end in it included.
    pub records: u64,
    /// The moves that were played from the position, the commonest first.
    pub next_moves: Vec<ExploredMove>,
}

pub struct ExploredMove {
    pub played: AnyMove,
    pub tally: Tally,
    /// The opening that the line has after this move.
    pub opening: Option<Opening>,
}

impl Exploration {
    pub(super) fn new<G: Game>(question: &Question<G>, tallies: &MoveTallies<G>) -> Exploration {
        let mut next_moves = Vec::new();
        for Continuation { played, tally, opening } in question.answer(tallies) {
            next_moves.push(ExploredMove { played: AnyMove::new::<G>(played), tally, opening });
        }
        let line = &question.line;
        Exploration {
            start: AnyPosition::new::<G>(line.start),
            line: line.moves.iter().map(|&played| AnyMove::new::<G>(played)).collect(),
            position: AnyPosition::new::<G>(line.end),
            opening: G::opening(line),
            records: tallies.records(),
            next_moves,
        }
    }

    pub fn game(&self) -> GameKind {
        self.position.game()
    }
}
