//! A game's result, as its Result tag and its terminator spell it.

use std::borrow::Cow;

use crate::formats::Canonical;
use crate::formats::syntax::result::{forfeit, half_point_text};
use crate::games::{GameKind, Players, players};
use crate::model::{Outcome, RecordedResult, Side, Winner};

pub const NO_RESULT: &str = "*";

pub struct SpeltResult<'a> {
    /// The record's own text for the Result tag, where that says more than the outcome does.
    pub kept: Option<Cow<'a, str>>,
    /// The word that closes the moves. Unless a text is kept, it is the Result tag too.
    pub terminator: Cow<'static, str>,
}

impl<'a> SpeltResult<'a> {
    #[inline]
    pub fn of(record: &Canonical<'a>) -> SpeltResult<'a> {
        let kept = record.kept_result();
        let terminator = match &kept {
            Some(kept) => terminator_for(kept, record),
            None => spell(record.game, record.outcome),
        };
        SpeltResult { kept, terminator }
    }
}

/// Returns the terminator of a result whose text is kept. Other programs would take a forfeit's own text for
/// castling or an evaluation.
fn terminator_for(kept: &str, record: &Canonical) -> Cow<'static, str> {
    if let RecordedResult::HalfPoint(side) = record.view.parsed.result {
        return Cow::Borrowed(half_point_text(side));
    }
    let is_won = forfeit(kept.as_bytes()).and_then(RecordedResult::winner).is_some();
    if is_won { spell(record.game, record.outcome) } else { Cow::Borrowed(NO_RESULT) }
}

/// Says whether White moves first, as in the games that PGN was made for.
pub fn is_white_first(game: GameKind) -> bool {
    players(game) == Players::Two { first: Side::White }
}

/// Spells an outcome. Where Black moves first, programs use `1-0` for either side, so a win with no score is
/// `*` there, and is left to the Winner tag.
fn spell(game: GameKind, outcome: Outcome) -> Cow<'static, str> {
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
