//! A match of two players: its Elo difference, and its pairs of games with one opening and the colours swapped.

mod opening;
mod pairs;
mod score;

pub(super) use opening::OpeningMoves;
pub(super) use score::Duel;
pub use score::MatchResult;
