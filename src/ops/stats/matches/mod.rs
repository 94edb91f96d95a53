//! A match of two players: its Elo difference, and its pairs of games with one opening and the colours swapped.

mod opening;
mod pairs;
mod score;

pub(super) use opening::OpeningMoves;
pub use score::MatchResult;
pub(super) use score::PossibleMatch;
