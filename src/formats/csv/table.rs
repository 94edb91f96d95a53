//! The layout of a table that is being read: its delimiter, its header, and the meaning of each column.

use super::cells::Padding;
use crate::formats::Frame;
use crate::formats::syntax::field_names::Field;

/// A column that marks a table as one that kifu wrote.
pub const OUR_COLUMN: &[u8] = b"white_score";

pub struct NamedColumn {
    pub field: Field,
    /// The name in the header, or else one such as `Column3`.
    pub name: Vec<u8>,
}

pub struct TableLayout {
    pub delimiter: u8,
    pub padding: Padding,
    pub columns: Vec<NamedColumn>,
    /// The index of the column that holds the moves.
    pub moves_column: usize,
    /// The header row without its line break. It is empty if the table has no header.
    pub header: Vec<u8>,
    /// The frames of the header and of whatever stands above it.
    pub preamble: Vec<Frame>,
}

impl TableLayout {
    /// Counts the bytes of the header and of whatever stands above it.
    pub fn preamble_len(&self) -> usize {
        self.preamble.iter().map(|frame| frame.len).sum()
    }

    /// Says whether kifu wrote the table, so that its `game` column can only name games.
    pub fn is_ours(&self) -> bool {
        self.columns.iter().any(|column| column.field == Field::Game)
            && self.columns.iter().any(|column| column.name == OUR_COLUMN)
    }

    /// Says whether the header names the column of moves as such.
    pub fn names_its_moves(&self) -> bool {
        self.columns[self.moves_column].field == Field::Moves
    }
}
