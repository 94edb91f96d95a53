//! A record's main line, one move at a time.

use std::time::Duration;

use super::moves::Move;
use super::position::Position;
use super::record::Record;
use crate::facts::{Eval, Seconds};
use crate::games::{AnyMove, Game, Notation, Spelling, with_game};
use crate::model::Side;
use crate::read::RecordRef;
use crate::replay::{MainLineFacts, MoveFacts};

/// One move of a main line, with the positions around it and what its comments say. [`Record::turns`] has an example.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    ply: usize,
    before: Position,
    played: AnyMove,
    after: Position,
    facts: MoveFacts,
}

impl Turn {
    /// Returns the move's number in the main line, counting each side's, from 1.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Returns the side that moved. A game for one player has none.
    pub fn side(&self) -> Option<Side> {
        self.before.side_to_move()
    }

    /// Returns the position that the move was played in.
    pub fn before(&self) -> Position {
        self.before
    }

    /// Returns the move.
    pub fn played(&self) -> Move {
        Move::of(&self.before.0, self.played)
    }

    /// Spells the move. Only chess has a choice of notation.
    pub fn spell(&self, notation: Notation) -> String {
        self.before.0.move_string(self.played, Spelling { notation, ..Spelling::PLAIN })
    }

    /// Returns the position that the move led to.
    pub fn after(&self) -> Position {
        self.after
    }

    /// Returns the time that the mover had left.
    ///
    /// For a move with no clock, it is worked out from the time control and the time that each move took.
    /// A clock such as `1:30` gives `None` unless the record shows whether that is hours or minutes.
    pub fn clock(&self) -> Option<Duration> {
        duration(self.facts.clock?)
    }

    /// Returns the time that the move took, if a comment gives that.
    pub fn elapsed(&self) -> Option<Duration> {
        duration(self.facts.elapsed?)
    }

    /// Returns the evaluation after the move, if a comment gives one.
    pub fn eval(&self) -> Option<Eval> {
        self.facts.eval
    }
}

fn duration(seconds: Seconds) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds.to_the_millisecond()).ok()
}

impl Record {
    /// Walks the main line in one pass. If the record is not valid, the walk stops before the fault.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// use kifu::{Eval, Game, Notation, Record, Side};
    ///
    /// let record = Record::from_moves(Game::Chess, "1. e4 {[%eval 0.3] [%clk 0:02:58]} c5")?;
    /// let first = record.turns().next().unwrap();
    /// assert_eq!((first.side(), first.spell(Notation::San)), (Some(Side::White), "e4".to_owned()));
    /// assert_eq!((first.clock(), first.eval()), (Some(Duration::from_secs(178)), Some(Eval::Lead(0.3))));
    /// assert_eq!(first.after().legal_moves().len(), 20);
    /// # Ok::<(), kifu::Error>(())
    /// ```
    pub fn turns(&self) -> impl ExactSizeIterator<Item = Turn> + use<> {
        let record = self.with_annotations();
        let moves = with_game!(self.game(), G => moves_with_facts(&record.as_game::<G>()));
        let mut position = self.start();
        moves.into_iter().enumerate().map(move |(index, (played, facts))| {
            let before = position;
            position = Position(before.0.after(played));
            Turn { ply: index + 1, before, played, after: position, facts }
        })
    }
}

fn moves_with_facts<G: Game>(record: &RecordRef<G>) -> Vec<(AnyMove, MoveFacts)> {
    let facts = MainLineFacts::of(record.view, record.replay);
    let moves = record.replay.line.moves.iter().enumerate();
    moves.map(|(index, &played)| (AnyMove::new::<G>(played), facts.of_move(index))).collect()
}
