//! A valid record with everything worked out, so that writers never replay.

use std::borrow::Cow;
use std::marker::PhantomData;

use super::loss::{Loss, Losses};
use crate::games::{AnyGame, Family, Game, GameKind, Line};
use crate::model::{Outcome, Side, Span, View, Winner, tag};
use crate::replay::Item;

/// A move as the format spells it, with the side that made it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpeltMove(pub Option<Side>, pub Span);

pub struct LineOf<'a>(PhantomData<&'a ()>);

impl<'a> Family for LineOf<'a> {
    type Of<G: Game> = Option<&'a Line<G>>;
}

pub struct Canonical<'a> {
    pub game: GameKind,
    pub view: View<'a>,
    /// The position string, unless the start is the usual one.
    pub start: Option<String>,
    /// For a format that holds one game's own squares and positions. See [`Canonical::line_of`].
    pub line: AnyGame<LineOf<'a>>,
    /// The variant that the start belongs to, unless it is the standard game.
    pub variant: Option<&'static str>,
    /// How many moves and passes a score sheet would show before the first one here.
    pub first_turn: u32,
    pub outcome: Outcome,
    /// The outcome that the moves alone would give.
    pub board_outcome: Outcome,
    /// UTF-8, spelt as the writer asked.
    pub text: &'a [u8],
    /// Their spans refer to `text`.
    pub items: &'a [Item<SpeltMove, Span>],
    /// The annotations that the record has and `items` leaves out.
    pub left_out: Losses,
}

impl<'a> Canonical<'a> {
    #[inline]
    pub fn bytes(&self, span: Span) -> &'a [u8] {
        &self.text[span.range()]
    }

    pub fn string(&self, span: Span) -> Cow<'a, str> {
        String::from_utf8_lossy(self.bytes(span))
    }

    /// The main line, or the reason why a format for `G` alone cannot hold it.
    pub fn line_of<G: Game>(&self) -> Result<&'a Line<G>, String> {
        G::unwrap(&self.line)
            .copied()
            .flatten()
            .ok_or_else(|| format!("this is not a game of {}", G::KIND.title()))
    }

    /// The tags, without those that only restate the game, the start or the outcome.
    pub fn own_tags(&self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        self.view.tags().filter(|(name, value)| match name.as_ref() {
            tag::RESULT | tag::FEN | tag::SET_UP => false,
            tag::GAME => GameKind::from_name(value).is_none(),
            tag::WINNER => Winner::from_name(value.as_bytes()).is_none(),
            _ => true,
        })
    }

    /// What is lost by a format that holds the moves, the outcome, and the first tag of each name in `held`.
    pub fn losses_keeping<S: AsRef<str>>(&self, held: &[S]) -> Losses {
        let mut losses = self.left_out;
        let mut seen = Vec::new();
        let is_lost = self.own_tags().filter(|(_, value)| !tag::is_unknown(value)).any(|(name, _)| {
            let place = held.iter().position(|known| known.as_ref().eq_ignore_ascii_case(&name));
            let is_first = place.is_some() && !seen.contains(&place);
            seen.extend(is_first.then_some(place));
            !is_first
        });
        losses.add_if(Loss::Tags, is_lost);
        losses
    }

    /// What is lost by a format that holds the moves alone.
    pub fn losses_of_bare_moves(&self) -> Losses {
        let mut losses = self.losses_keeping::<&str>(&[]);
        losses.add_if(Loss::Results, self.outcome != self.board_outcome);
        losses
    }
}
