//! The results that say something which a winner and a score do not, so that writing must keep their text.

use std::borrow::Cow;

use super::canonical::Canonical;
use super::syntax::result::{forfeit, half_point_text, stated};
use crate::model::{RecordedResult, Side, View, Winner, tag};
use crate::text::decode;

impl<'a> Canonical<'a> {
    /// Returns the result as the record writes it, if the outcome alone would not bring it back. Such are `*`
    /// on a finished board, a forfeit, and an arbiter's half point.
    #[inline]
    pub fn kept_result(&self) -> Option<Cow<'a, str>> {
        if let RecordedResult::HalfPoint(side) = self.view.parsed.result {
            return Some(written_half_point(self.view, side));
        }
        let written = written_result(self.view);
        let is_kept = if written == "*" {
            self.outcome.winner != Winner::None && self.is_decided_by_board_alone()
        } else {
            match forfeit(written.as_bytes())?.winner() {
                Some(winner) => winner == self.outcome.winner,
                None => self.is_decided_by_board_alone(),
            }
        };
        is_kept.then_some(written)
    }

    fn is_decided_by_board_alone(&self) -> bool {
        let named_winner = self.view.tag(tag::WINNER).and_then(|name| Winner::from_name(name.as_bytes()));
        self.outcome == self.board_outcome && named_winner.is_none()
    }
}

/// Returns the Result tag, or else the text that the result was read from. That is empty if there is none.
#[inline]
fn written_result(view: View<'_>) -> Cow<'_, str> {
    match view.tag(tag::RESULT) {
        Some(tagged) => tagged,
        None => decode(view.source.get(view.parsed.result_span.range()).unwrap_or_default()),
    }
}

/// Returns the record's own spelling of a half point to this side, or else the usual one.
#[cold]
fn written_half_point(view: View<'_>, side: Side) -> Cow<'_, str> {
    let written = written_result(view);
    let says_so = stated(written.as_bytes()) == Some(RecordedResult::HalfPoint(side));
    if says_so { written } else { Cow::Borrowed(half_point_text(side)) }
}
