//! An evaluation that a record gives.

use super::command::command;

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
    /// Reads the first `[%eval]` of a comment.
    pub(crate) fn in_command(comment: &str) -> Option<Eval> {
        Eval::parse(command(comment, "eval")?.0)
    }

    /// Reads the value of `[%eval]`: `0.35`, `#-3`, or either with a depth after a comma.
    pub(super) fn parse(text: &str) -> Option<Eval> {
        let text = text.split(',').next()?.trim();
        if let Some(moves) = text.strip_prefix('#') {
            return moves.parse().ok().map(Eval::Mate);
        }
        let lead: f64 = text.parse().ok()?;
        // Adding zero turns a negative zero into a plain one.
        lead.is_finite().then_some(Eval::Lead(lead + 0.0))
    }

    /// Reads a match runner's `+0.35` or `-M6`. It counts the plies to mate from before the move.
    pub(super) fn parse_score(text: &str) -> Option<Eval> {
        let Some((sign, plies)) = text.split_once('M') else { return Eval::parse(text) };
        let moves = plies.parse::<i32>().ok()? / 2;
        Some(Eval::Mate(if sign == "-" { -moves } else { moves }))
    }

    pub(super) fn negated(self) -> Eval {
        match self {
            Eval::Lead(lead) => Eval::Lead(0.0 - lead),
            Eval::Mate(moves) => Eval::Mate(moves.saturating_neg()),
        }
    }
}
