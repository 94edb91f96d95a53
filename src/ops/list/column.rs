//! The columns of a listing.

use crate::model::Side;
use crate::table::{Column, ColumnType};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListColumn {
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

impl ListColumn {
    /// The columns that every listing begins with.
    pub const USUAL: [ListColumn; 14] = [
        ListColumn::File,
        ListColumn::Record,
        ListColumn::Game,
        ListColumn::Player(Side::White),
        ListColumn::Player(Side::Black),
        ListColumn::Winner,
        ListColumn::Date,
        ListColumn::Event,
        ListColumn::Moves,
        ListColumn::Eco,
        ListColumn::OpeningName,
        ListColumn::Discs(Side::White),
        ListColumn::Discs(Side::Black),
        ListColumn::Score,
    ];

    /// The columns that follow those if there is a book. The columns of tags come last.
    pub const OF_BOOK: [ListColumn; 2] = [ListColumn::LeftBook, ListColumn::BookMove];

    pub fn name(&self) -> &str {
        match self {
            ListColumn::File => "file",
            ListColumn::Record => "record",
            ListColumn::Game => "game",
            ListColumn::Player(side) => side.name(),
            ListColumn::Winner => "winner",
            ListColumn::Date => "date",
            ListColumn::Event => "event",
            ListColumn::Moves => "moves",
            ListColumn::Eco => "eco",
            ListColumn::OpeningName => "opening_name",
            ListColumn::Discs(Side::White) => "white_score",
            ListColumn::Discs(Side::Black) => "black_score",
            ListColumn::Score => "score",
            ListColumn::LeftBook => "left_book",
            ListColumn::BookMove => "book_move",
            ListColumn::Tag(name) => name,
        }
    }

    /// Says whether the column counts something in a game, as opposed to naming the record or describing it.
    pub(super) fn is_count(&self) -> bool {
        matches!(self, ListColumn::Moves | ListColumn::Discs(_) | ListColumn::Score | ListColumn::LeftBook)
    }

    pub(super) fn in_table(&self) -> Column {
        let is_integer = self.is_count() || *self == ListColumn::Record;
        Column::new(self.name(), if is_integer { ColumnType::Integer } else { ColumnType::Text })
    }
}
