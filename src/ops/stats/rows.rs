//! The groups of `stats` as rows of CSV or JSON Lines.

use super::columns::{Figure, Row, StatsColumn, columns};
use super::histograms::Bar;
use super::job::Stats;
use super::totals::{GameStats, Group};
use crate::table::{Cells, Column, ColumnType, Encoding, Table};

pub struct GroupRows {
    pub table: Table,
    columns: Vec<StatsColumn>,
}

impl GroupRows {
    pub fn new(stats: &Stats, encoding: Encoding) -> GroupRows {
        let columns = columns(stats);
        // Neither CSV nor JSON declares the type of a column.
        let named = columns.iter().map(|column| Column::new(&column.name, ColumnType::Json)).collect();
        GroupRows { table: Table { columns: named, encoding }, columns }
    }

    /// Appends the row of one of a game's groups.
    pub fn encode(&self, stats: &GameStats, group: &Group, out: &mut Vec<u8>) {
        let is_json = self.table.encoding == Encoding::Json;
        let mut cells = self.table.row(out);
        for column in &self.columns {
            match column.figure(Row { stats, group }) {
                Figure::One(value) => cells.value(&value),
                Figure::List(counts) if is_json => {
                    add_json(&mut cells, column, &format!("[{}]", joined(counts, ",")))
                }
                Figure::List(counts) => cells.text(Some(&joined(counts, " "))),
                Figure::Histogram(bars) if is_json => add_json(&mut cells, column, &json_object(bars)),
                Figure::Histogram(bars) => cells.text(Some(&json_object(bars))),
            }
        }
        cells.end();
    }
}

/// Adds a field whose value is JSON already.
fn add_json(cells: &mut Cells, column: &StatsColumn, json: &str) {
    cells.encoded(format!("\"{}\":{json},", column.name).as_bytes(), 1);
}

fn joined(counts: &[u64], separator: &str) -> String {
    Vec::from_iter(counts.iter().map(u64::to_string)).join(separator)
}

/// Returns an object with a field for each bar, in their order.
fn json_object(bars: &[Bar]) -> String {
    let field = |bar: &Bar| format!("{}:{}", serde_json::Value::from(bar.label.as_str()), bar.records);
    format!("{{{}}}", Vec::from_iter(bars.iter().map(field)).join(","))
}
