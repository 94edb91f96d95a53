//! The choice of rows, and of their columns.

use std::ops::RangeInclusive;

use super::columns::ExtraColumn;
use crate::games::{Game, Symmetry};
use crate::ops::identity::Orientation;
use crate::table::ColumnType::{Integer, Text};
use crate::table::{Column, ColumnType, Encoding, Table};

/// Every row opens with these three groups of columns. The first says which record it comes from.
pub const PLACE_COLUMNS: [(&str, ColumnType); 3] = [("game", Text), ("file", Text), ("record", Integer)];
/// The second group differs from one row of a record to the next.
pub const MOVE_COLUMNS: [(&str, ColumnType); 4] =
    [("ply", Integer), ("position", Text), ("side", Text), ("move", Text)];
/// The third group says how the game ended.
pub const OUTCOME_COLUMNS: [(&str, ColumnType); 4] =
    [("winner", Text), ("white_score", Integer), ("black_score", Integer), ("score", Integer)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowFormat {
    Table(Encoding),
    /// Each row is a line of EPD, which holds only a position and tags.
    Epd,
}

/// The rows that are wanted, and what they hold.
pub struct RowRequest {
    pub format: RowFormat,
    pub extras: Vec<ExtraColumn>,
    /// The tags that get columns, after all the others.
    pub tags: Vec<String>,
    /// The moves that get rows, counted from 1.
    pub plies: RangeInclusive<usize>,
    /// Whether each row is written under every symmetry of the board.
    pub augments: bool,
    /// The way in which positions are compared, if only the first row of each is kept.
    pub unique: Option<Orientation>,
    /// Othello's positions with at most so many empty squares get their exact value.
    pub solved_empties: Option<u32>,
}

impl RowRequest {
    pub fn columns(&self) -> Vec<Column> {
        let mut columns = Column::all(&PLACE_COLUMNS);
        columns.extend(Column::all(&MOVE_COLUMNS));
        columns.extend(Column::all(&OUTCOME_COLUMNS));
        for extra in &self.extras {
            columns.push(Column::new(extra.name(), extra.kind()));
        }
        for name in &self.tags {
            columns.push(Column::of_tag(name));
        }
        columns
    }

    /// Returns the table that the rows belong to. EPD has none.
    pub(super) fn table(&self) -> Option<Table> {
        match self.format {
            RowFormat::Table(encoding) => Some(Table { columns: self.columns(), encoding }),
            RowFormat::Epd => None,
        }
    }

    pub(super) fn reads_comments(&self) -> bool {
        self.extras.iter().any(|extra| extra.is_in_comments())
    }

    pub(super) fn wants_clocks(&self) -> bool {
        self.extras.contains(&ExtraColumn::Clock)
    }

    pub(super) fn wants_evaluations(&self) -> bool {
        self.extras.contains(&ExtraColumn::Eval) || self.extras.contains(&ExtraColumn::Mate)
    }

    /// Returns the symmetries under which each move gets a row.
    pub(super) fn symmetries<G: Game>(&self) -> &'static [Symmetry] {
        if self.augments { G::BOARD_SYMMETRIES } else { &[Symmetry::Identity] }
    }
}
