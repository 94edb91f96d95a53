//! The facts of one record that a listing shows.

use crate::facts::PlayerName;
use crate::games::{GameKind, Opening};
use crate::model::{Outcome, Side, View, tag};
use crate::read::Place;
use crate::table::Cells;

pub struct Row<'a> {
    pub place: &'a Place<'a>,
    pub view: View<'a>,
    pub game: GameKind,
    pub outcome: Outcome,
    pub moves: usize,
    pub opening: Option<Opening>,
    pub left_book: Option<usize>,
    pub book_move: Option<String>,
}

impl Row<'_> {
    pub fn discs(&self, side: Side) -> Option<u8> {
        let (black, white) = self.outcome.discs()?;
        Some(if side == Side::Black { black } else { white })
    }

    /// Adds a cell for each of the [usual columns](super::ListColumn::USUAL).
    pub fn fill_usual(&self, cells: &mut Cells) {
        cells.text(Some(&self.place.source.name));
        cells.integer(Some(self.place.number));
        cells.word(Some(self.game.name()));
        for side in [Side::White, Side::Black] {
            let name = PlayerName::of(self.view, Some(side));
            cells.text(name.as_ref().map(PlayerName::as_str));
        }
        cells.word(Some(self.outcome.winner.name()));
        cells.text(self.view.date().as_deref());
        cells.text(self.view.known_tag(tag::EVENT).as_deref());
        cells.integer(Some(self.moves));
        cells.word(self.opening.and_then(Opening::eco));
        cells.text(self.opening.map(Opening::name));
        cells.integer(self.discs(Side::White));
        cells.integer(self.discs(Side::Black));
        cells.integer(self.outcome.points());
    }
}
