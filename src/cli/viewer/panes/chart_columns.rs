//! The column of the graph that each position of the main line falls in.

use std::ops::Range;

/// A short game has several columns for each position, and a long one several positions in each column.
#[derive(Clone, Copy)]
pub struct ChartColumns {
    /// The number of positions, with the start.
    pub positions: usize,
    pub columns: usize,
}

impl ChartColumns {
    /// Returns the plies that a column stands for. There is always one at least.
    pub fn plies_in(self, column: usize) -> Range<usize> {
        let first = column * self.positions / self.columns;
        let end = (column + 1) * self.positions / self.columns;
        first..end.max(first + 1)
    }

    /// Returns the column that stands for a ply, or the middle one of several.
    pub fn column_of(self, ply: usize) -> usize {
        let last = ((ply + 1) * self.columns - 1) / self.positions;
        let first = (ply * self.columns).div_ceil(self.positions).min(last);
        first.midpoint(last)
    }
}
