//! An evaluation that a record gives.

use super::command::command;

/// An evaluation, from the first player's side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Eval {
    /// In pawns or discs.
    Lead(f64),
    /// Moves until mate, negative if the first player is mated.
    Mate(i32),
}

impl Eval {
    /// Reads the first `[%eval]` of a comment.
    pub(crate) fn in_command(comment: &str) -> Option<Eval> {
        Eval::parse(command(comment, "eval")?.0)
    }

    /// The value of `[%eval]`: `0.35`, `#-3`, or either with a depth after a comma.
    pub(super) fn parse(text: &str) -> Option<Eval> {
        let text = text.split(',').next()?.trim();
        match text.strip_prefix('#') {
            Some(moves) => moves.parse().ok().map(Eval::Mate),
            None => {
                text.parse().ok().filter(|lead: &f64| lead.is_finite()).map(|lead| Eval::Lead(lead + 0.0))
            }
        }
    }

    /// A match runner's `+0.35` or `-M6`. It counts the plies to mate from before the move.
    pub(super) fn parse_score(text: &str) -> Option<Eval> {
        match text.split_once('M') {
            Some((sign, plies)) => {
                Some(Eval::Mate(plies.parse::<i32>().ok()? / if sign == "-" { -2 } else { 2 }))
            }
            None => Eval::parse(text),
        }
    }

    pub(super) fn negated(self) -> Eval {
        match self {
            Eval::Lead(lead) => Eval::Lead(0.0 - lead),
            Eval::Mate(moves) => Eval::Mate(moves.saturating_neg()),
        }
    }
}
