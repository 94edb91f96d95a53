//! An evaluation that a record gives.

mod reader;
mod spelling;

pub use self::reader::{EvalMention, EvalReader, EvalSource, GameEvals, LeadUnit, RecordedEval};
pub use spelling::in_command as eval_in_command;

/// An evaluation, from the first player's side.
///
/// The first player is White in chess, and Black in Othello.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Eval {
    /// A lead in pawns or discs. In a game of 2048 that kifu has annotated, it is a chance in percent.
    Lead(f64),
    /// The moves until mate, negative if the first player is mated.
    Mate(i32),
}

impl Eval {
    fn negated(self) -> Eval {
        match self {
            Eval::Lead(lead) => Eval::Lead(0.0 - lead),
            Eval::Mate(moves) => Eval::Mate(moves.saturating_neg()),
        }
    }
}
