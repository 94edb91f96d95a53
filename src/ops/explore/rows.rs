//! The explorer's moves as rows of CSV or JSON Lines.

use super::exploration::{Exploration, Node, Step};
use crate::games::{AnyMove, AnyPosition, Notate, Spelling, with_game};
use crate::model::Winner;
use crate::table::{Cells, Column, ColumnType, Encoding, Table};
use crate::write::files::{OutputError, TableFile};

const COLUMNS: [(&str, ColumnType); 16] = [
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
    ("line", ColumnType::Text),
    ("last_date", ColumnType::Text),
    ("share", ColumnType::Decimal),
    ("transposes_to", ColumnType::Text),
];

/// A share is rounded to one part in this many.
const SHARE_PARTS: f64 = 10_000.0;

pub fn table(encoding: Encoding) -> Table {
    Table { columns: Column::all(&COLUMNS), encoding }
}

/// Adds a row for each move of an exploration to a file of the [`table`].
pub fn write(exploration: &Exploration, file: &mut TableFile) -> Result<(), OutputError> {
    // For each level, this holds the `line` of the rows that come next at that level.
    let mut lines = vec![spell_line_to(exploration, Node::Root)];
    for step in exploration.walk() {
        lines.truncate(step.level + 1);
        let mut line = lines[step.level].clone();
        file.push(|row| fill_row(row, exploration, &step, &line))?;
        extend_line(&mut line, &step.before, step.explored.played);
        lines.push(line);
    }
    Ok(())
}

fn spell_line_to(exploration: &Exploration, node: Node) -> String {
    let mut line = String::new();
    let mut position = exploration.start;
    for played in exploration.line_to(node) {
        extend_line(&mut line, &position, played);
        position = position.after(played);
    }
    line
}

/// Adds a move to the text of a line, as `compact` spells it.
fn extend_line(line: &mut String, before: &AnyPosition, played: AnyMove) {
    if !line.is_empty() {
        *line += with_game!(before.game(), G => G::SEPARATOR);
    }
    *line += &before.move_string(played, Spelling::PLAIN);
}

fn fill_row(row: &mut Cells, exploration: &Exploration, step: &Step, line: &str) {
    let position = &step.before;
    let next = step.explored;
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
    row.text(Some(line));
    row.text(tally.last_date.map(|date| date.to_string()).as_deref());
    row.decimal(Some((SHARE_PARTS * next.share).round() / SHARE_PARTS));
    row.text(next.transposition.map(|found| spell_line_to(exploration, found.to)).as_deref());
}
