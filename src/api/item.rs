//! A record's moves together with its comments, glyphs and variations.

use super::record::Record;
use crate::games::{Game, Notation, Spelling, with_game};
use crate::model::Side;
use crate::read::RecordRef;
use crate::replay;

/// One thing in a record's movetext. [`Record::items`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Item {
    /// A move of the main line or of a variation.
    Move(String),
    /// A pass that this side was forced to make, whether or not the record wrote it.
    Pass(Side),
    /// A comment on the move before it, or on the position where a line begins.
    Comment(String),
    /// A numeric annotation glyph, as in PGN: 1 is `!` and 2 is `?`.
    Glyph(u8),
    /// A variation begins. It replaces the move before it.
    VariationStart,
    /// The innermost variation ends.
    VariationEnd,
}

impl Record {
    /// Returns every move, pass and annotation, in the order in which PGN writes them.
    ///
    /// ```
    /// use kifu::{Game, Item, Notation, Record};
    ///
    /// let record = Record::from_moves(Game::Chess, "1. e4! {Open} (1. d4)")?;
    /// let [e4, d4] = ["e4", "d4"].map(|text| Item::Move(text.into()));
    /// let (glyph, comment) = (Item::Glyph(1), Item::Comment("Open".into()));
    /// assert_eq!(record.items(Notation::San), [e4, glyph, comment, Item::VariationStart, d4, Item::VariationEnd]);
    /// # Ok::<(), kifu::Error>(())
    /// ```
    pub fn items(&self, notation: Notation) -> Vec<Item> {
        let record = self.with_annotations();
        let how = Spelling { notation, ..Spelling::PLAIN };
        with_game!(self.game(), G => items(&record.as_game::<G>(), how))
    }
}

fn items<G: Game>(record: &RecordRef<G>, how: Spelling) -> Vec<Item> {
    let items = record.replay.items(record.view).map(|(before, item)| match item {
        replay::Item::Move(played) => Item::Move(G::move_string(&before, played, how)),
        replay::Item::Pass(side) => Item::Pass(side),
        replay::Item::Comment(text) => Item::Comment(text.into_owned()),
        replay::Item::Glyph(glyph) => Item::Glyph(glyph),
        replay::Item::Open => Item::VariationStart,
        replay::Item::Close => Item::VariationEnd,
    });
    items.collect()
}
