//! A valid record with everything worked out, so that writers never replay.

use std::borrow::Cow;
use std::cell::RefCell;
use std::marker::PhantomData;

use super::loss::{Loss, Losses, LostTags};
use crate::formats::syntax::result::stated;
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
    pub lost_tags: &'a RefCell<LostTags>,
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

    /// The record's tags, and then `Margin` if its result has one that no tag gives.
    pub fn tags(&self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        let margin = self.outcome.margin.filter(|_| self.view.tag(tag::MARGIN).is_none());
        self.view.tags().chain(margin.map(|lead| (tag::MARGIN.into(), format!("{lead:+}").into())))
    }

    /// Counts a tag as lost, unless it only says that its value is not known.
    pub fn lose_tag(&self, name: &str, value: &str, losses: &mut Losses) {
        if !tag::is_unknown(value) {
            losses.add_if(Loss::Tags, true);
            self.lost_tags.borrow_mut().add(name.as_bytes());
        }
    }

    /// The tags, without those that only restate the game, the start or the outcome.
    pub fn own_tags(&self) -> impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)> {
        self.tags().filter(|(name, value)| match name.as_ref() {
            tag::RESULT => stated(value.as_bytes()).is_none(),
            tag::FEN | tag::SET_UP => false,
            tag::GAME => GameKind::from_name(value).is_none(),
            tag::VARIANT => !self.game.is_variant(),
            tag::WINNER => Winner::from_name(value.as_bytes()).is_none(),
            _ => true,
        })
    }

    /// What is lost by a format that holds the moves, the outcome, and the first tag of each name in `held`.
    pub fn losses_keeping<S: AsRef<str>>(&self, held: &[S]) -> Losses {
        let mut losses = self.left_out;
        let mut seen = Vec::new();
        for (name, value) in self.own_tags() {
            match held.iter().position(|known| known.as_ref().eq_ignore_ascii_case(&name)) {
                Some(place) if !seen.contains(&place) => seen.push(place),
                _ => self.lose_tag(&name, &value, &mut losses),
            }
        }
        losses
    }

    /// What is lost by a format that holds the moves alone.
    pub fn losses_of_bare_moves(&self) -> Losses {
        let mut losses = self.losses_keeping::<&str>(&[]);
        losses.add_if(Loss::Results, self.outcome != self.board_outcome);
        losses.add_if(Loss::Variant, self.game.is_variant());
        losses
    }
}
