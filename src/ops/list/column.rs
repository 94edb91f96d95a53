//! The columns of a listing.

use crate::model::Side;
use crate::table::{Column, ColumnType};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListingColumn {
    File,
    Record,
    Game,
    Player(Side),
    Winner,
    Date,
    Event,
    Moves,
    Eco,
    OpeningName,
    Discs(Side),
    Score,
    LeftBook,
    BookMove,
    Tag(String),
}

impl ListingColumn {
    /// The columns that every listing begins with.
    pub const USUAL: [ListingColumn; 14] = [
        ListingColumn::File,
        ListingColumn::Record,
        ListingColumn::Game,
        ListingColumn::Player(Side::White),
        ListingColumn::Player(Side::Black),
        ListingColumn::Winner,
        ListingColumn::Date,
        ListingColumn::Event,
        ListingColumn::Moves,
        ListingColumn::Eco,
        ListingColumn::OpeningName,
        ListingColumn::Discs(Side::White),
        ListingColumn::Discs(Side::Black),
        ListingColumn::Score,
    ];

    /// The columns that follow those if there is a book. The columns of tags come last.
    pub const OF_BOOK: [ListingColumn; 2] = [ListingColumn::LeftBook, ListingColumn::BookMove];

    pub fn name(&self) -> &str {
        match self {
            ListingColumn::File => "file",
            ListingColumn::Record => "record",
            ListingColumn::Game => "game",
            ListingColumn::Player(side) => side.name(),
            ListingColumn::Winner => "winner",
            ListingColumn::Date => "date",
            ListingColumn::Event => "event",
            ListingColumn::Moves => "moves",
            ListingColumn::Eco => "eco",
            ListingColumn::OpeningName => "opening_name",
            ListingColumn::Discs(Side::White) => "white_score",
            ListingColumn::Discs(Side::Black) => "black_score",
            ListingColumn::Score => "score",
            ListingColumn::LeftBook => "left_book",
            ListingColumn::BookMove => "book_move",
            ListingColumn::Tag(name) => name,
        }
    }

    /// Says whether the column counts something in a game, as opposed to naming the record or describing it.
    pub(super) fn is_count(&self) -> bool {
        matches!(
            self,
            ListingColumn::Moves | ListingColumn::Discs(_) | ListingColumn::Score | ListingColumn::LeftBook
        )
    }

    /// Returns the column that holds the same of the other side. A column that is about no side is its own.
    pub(super) fn of_other_side(&self) -> ListingColumn {
        match self {
            ListingColumn::Player(side) => ListingColumn::Player(side.other()),
            ListingColumn::Discs(side) => ListingColumn::Discs(side.other()),
            _ => self.clone(),
        }
    }

    pub(super) fn in_table(&self) -> Column {
        let is_integer = self.is_count() || *self == ListingColumn::Record;
        Column::new(self.name(), if is_integer { ColumnType::Integer } else { ColumnType::Text })
    }
}
