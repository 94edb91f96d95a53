//! Rows of text in columns.

use comfy_table::{CellAlignment, Table, presets};

use crate::text::printable;

/// The columns in `numbers` stand to the right, and the others to the left.
pub fn lay_out(rows: Vec<Vec<String>>, numbers: std::ops::Range<usize>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING).add_rows(rows);
    table
        .column_iter_mut()
        .take(numbers.end)
        .skip(numbers.start)
        .for_each(|column| column.set_cell_alignment(CellAlignment::Right));
    table.trim_fmt() + "\n"
}

/// A user's text, made safe and cut to a width that leaves room for other columns.
pub fn cell(text: &str) -> String {
    const LONGEST: usize = 60;
    printable(&String::from_iter(text.chars().take(LONGEST).chain(text.chars().nth(LONGEST).map(|_| '…'))))
        .into_owned()
}
