//! The results that say something which a winner and a score do not, so that writing must keep their text.

use std::borrow::Cow;

use super::canonical::Canonical;
use super::syntax::result::{forfeit, half_point_text, stated, usual_result};
use crate::model::{RecordedResult, Side, View, Winner, tag};

impl<'a> Canonical<'a> {
    /// Returns the result as the record writes it, if the outcome alone would not bring it back. That holds for `*`
    /// on a finished board, a forfeit, and an arbiter's half point.
    #[inline]
    pub fn kept_result(&self) -> Option<Cow<'a, str>> {
        if let RecordedResult::HalfPoint(side) = self.view.parsed.result {
            return Some(written_half_point(self.view, side));
        }
        if usual_result(self.view.result_text()).is_some() {
            return None;
        }
        let written = self.view.written_result();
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

    /// Says whether a result that is written as `text` is kept. Most texts are turned away at a glance.
    #[inline]
    pub(super) fn keeps_result(&self, text: &[u8]) -> bool {
        let is_half_point = matches!(self.view.parsed.result, RecordedResult::HalfPoint(_));
        let may_be_kept = is_half_point || text == b"*" || forfeit(text).is_some();
        may_be_kept && *self.is_result_kept.get_or_init(|| self.kept_result().is_some())
    }

    fn is_decided_by_board_alone(&self) -> bool {
        let named_winner = self.view.tag(tag::WINNER).and_then(|name| Winner::from_name(name.as_bytes()));
        self.outcome == self.board_outcome && named_winner.is_none()
    }
}

/// Returns the record's own spelling of a half point to this side, or else the usual one.
#[cold]
fn written_half_point(view: View<'_>, side: Side) -> Cow<'_, str> {
    let written = view.written_result();
    let says_so = stated(written.as_bytes()) == Some(RecordedResult::HalfPoint(side));
    if says_so { written } else { Cow::Borrowed(half_point_text(side)) }
}
