//! A game's result, as its Result tag and its terminator spell it.

use std::borrow::Cow;

use crate::games::{GameKind, Players, players};
use crate::model::{Outcome, Side, Winner};

pub const NO_RESULT: &str = "*";

/// Says whether White moves first, as in the games that PGN was made for.
pub fn is_white_first(game: GameKind) -> bool {
    players(game) == Players::Two { first: Side::White }
}

/// Spells an outcome. Where Black moves first, programs use `1-0` for either side, so a win with no score is
/// `*` there, and is left to the Winner tag.
pub fn spell(game: GameKind, outcome: Outcome) -> Cow<'static, str> {
    // A score of fewer than two discs would be read as `1-0` or as a forfeit.
    if let Some((black, white)) = outcome.discs()
        && black + white > 1
    {
        let score = [itoa::Buffer::new().format(black), "-", itoa::Buffer::new().format(white)].concat();
        return Cow::Owned(score);
    }
    Cow::Borrowed(match outcome.winner {
        Winner::Draw => "1/2-1/2",
        Winner::White if is_white_first(game) => "1-0",
        Winner::Black if is_white_first(game) => "0-1",
        _ => NO_RESULT,
    })
}
