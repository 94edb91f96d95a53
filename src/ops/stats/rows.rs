//! The groups of `stats` as rows of CSV or JSON Lines.

use serde::{Serialize, Serializer};

use super::columns::{Figure, Row, StatsColumn, columns};
use super::histograms::Bar;
use super::job::Stats;
use super::totals::{GameStats, Group};
use crate::table::{Column, ColumnType, Encoding, Table};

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
                Figure::List(counts) if is_json => cells.json(counts),
                Figure::List(counts) => {
                    let numbers = Vec::from_iter(counts.iter().map(u64::to_string));
                    cells.text(Some(&numbers.join(" ")));
                }
                Figure::Histogram(bars) if is_json => cells.json(&Bars(bars)),
                Figure::Histogram(bars) => cells.text(serde_json::to_string(&Bars(bars)).ok().as_deref()),
            }
        }
        cells.end();
    }
}

/// A histogram as an object, with a field for each bar in their order.
struct Bars<'a>(&'a [Bar]);

impl Serialize for Bars<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|bar| (&bar.key, bar.records)))
    }
}
