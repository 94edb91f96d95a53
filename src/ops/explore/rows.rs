//! The explorer's moves as rows of CSV or JSON Lines.

use super::exploration::{Exploration, ExploredMove};
use crate::games::{AnyPosition, Spelling};
use crate::model::Winner;
use crate::table::{Cells, Column, ColumnType, Encoding, Table};

const COLUMNS: [(&str, ColumnType); 12] = [
    ("move", ColumnType::Text),
    ("records", ColumnType::Integer),
    ("white_wins", ColumnType::Integer),
    ("black_wins", ColumnType::Integer),
    ("draws", ColumnType::Integer),
    ("undecided", ColumnType::Integer),
    ("eco", ColumnType::Text),
    ("opening_name", ColumnType::Text),
    ("mean_rating", ColumnType::Decimal),
    ("mean_margin", ColumnType::Decimal),
    ("san", ColumnType::Text),
    ("game", ColumnType::Text),
];

pub fn table(encoding: Encoding) -> Table {
    Table { columns: Column::all(&COLUMNS), encoding }
}

/// Encodes a row of the [`table`] for each move of each exploration.
pub fn encode(table: &Table, explorations: &[Exploration]) -> Vec<u8> {
    let mut encoded = Vec::new();
    for exploration in explorations {
        for next in &exploration.next_moves {
            fill_row(table.row(&mut encoded), &exploration.position, next);
        }
    }
    encoded
}

fn fill_row(mut row: Cells, position: &AnyPosition, next: &ExploredMove) {
    let tally = &next.tally;
    row.text(Some(&position.move_string(next.played, Spelling::PLAIN)));
    row.integer(Some(tally.records()));
    for winner in [Winner::White, Winner::Black, Winner::Draw, Winner::None] {
        row.integer(Some(tally.won_by(winner)));
    }
    row.text(next.opening.and_then(|opening| opening.eco));
    row.text(next.opening.map(|opening| opening.name));
    row.decimal(tally.rating.value());
    row.decimal(tally.margin.value());
    row.text(Some(&position.move_string(next.played, Spelling::HUMAN)));
    row.text(Some(position.game().name()));
    row.end();
}
