//! The facts of one record that a listing shows.

use super::column::ListingColumn;
use crate::facts::{Date, PlayerName};
use crate::games::{GameKind, Opening, Spelling};
use crate::model::{Outcome, Side, View, Winner, tag};
use crate::ops::book::Departure;
use crate::ops::sort::SortValue;
use crate::read::Place;
use crate::table::Cells;

pub struct Row<'a> {
    pub place: &'a Place<'a>,
    pub view: View<'a>,
    pub game: GameKind,
    pub outcome: Outcome,
    pub moves: usize,
    pub opening: Option<Opening>,
    /// A row has a departure if there is a book, and its game can have one.
    pub departure: Option<Departure>,
}

impl Row<'_> {
    /// Adds the row's cell of a column. A move is spelt as `how` says.
    pub fn add_cell(&self, column: &ListingColumn, how: Spelling, cells: &mut Cells) {
        match column {
            ListingColumn::File => cells.text(Some(&self.place.source.name)),
            ListingColumn::Record => cells.integer(Some(self.place.number)),
            ListingColumn::Game => cells.word(Some(self.game.name())),
            ListingColumn::Player(side) => {
                let name = PlayerName::of(self.view, Some(*side));
                cells.text(name.as_ref().map(PlayerName::as_str));
            }
            ListingColumn::Winner => cells.word(Some(self.outcome.winner.name())),
            ListingColumn::Date => cells.text(self.view.date().as_deref()),
            ListingColumn::Event => cells.text(self.view.known_tag(tag::EVENT).as_deref()),
            ListingColumn::Moves => cells.integer(Some(self.moves)),
            ListingColumn::Eco => cells.word(self.opening.and_then(Opening::eco)),
            ListingColumn::OpeningName => cells.text(self.opening.map(Opening::name)),
            ListingColumn::Discs(side) => cells.integer(self.discs(*side)),
            ListingColumn::Score => cells.integer(self.outcome.points()),
            ListingColumn::LeftBook => cells.integer(self.left_book()),
            ListingColumn::BookMove => cells.word(self.book_move(how).as_deref()),
            ListingColumn::Tag(name) => cells.text(self.view.tag(name).as_deref()),
        }
    }

    /// Returns the value by which the row sorts in a column, if it has one. That is the same in every format.
    pub fn sort_value(&self, column: &ListingColumn) -> Option<SortValue<'_>> {
        match column {
            ListingColumn::File => Some(SortValue::text(&self.place.source.name)),
            ListingColumn::Record => Some(SortValue::Count(self.place.number)),
            ListingColumn::Game => Some(SortValue::text(self.game.name())),
            ListingColumn::Player(Side::White) => SortValue::of_tag(self.view, tag::WHITE),
            ListingColumn::Player(Side::Black) => SortValue::of_tag(self.view, tag::BLACK),
            ListingColumn::Winner if self.outcome.winner == Winner::None => None,
            ListingColumn::Winner => Some(SortValue::text(self.outcome.winner.name())),
            ListingColumn::Date => Date::of(self.view).map(SortValue::Date),
            ListingColumn::Event => SortValue::of_tag(self.view, tag::EVENT),
            ListingColumn::Moves => Some(SortValue::Count(self.moves as u64)),
            ListingColumn::Eco => self.opening?.eco().map(SortValue::text),
            ListingColumn::OpeningName => Some(SortValue::text(self.opening?.name())),
            ListingColumn::Discs(side) => Some(SortValue::Count(self.discs(*side)?.into())),
            ListingColumn::Score => self.outcome.points().map(SortValue::Count),
            ListingColumn::LeftBook => Some(SortValue::Count(self.left_book()? as u64)),
            ListingColumn::BookMove => Some(SortValue::Text(self.book_move(Spelling::PLAIN)?.into())),
            ListingColumn::Tag(name) => SortValue::of_tag(self.view, name),
        }
    }

    fn discs(&self, side: Side) -> Option<u8> {
        let (black, white) = self.outcome.discs()?;
        Some(if side == Side::Black { black } else { white })
    }

    fn left_book(&self) -> Option<usize> {
        self.departure.as_ref()?.ply()
    }

    fn book_move(&self, how: Spelling) -> Option<String> {
        self.departure.as_ref()?.book_move(how)
    }
}
