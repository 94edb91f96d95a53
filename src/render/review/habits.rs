//! The groups of `--by`, as tables or as rows of JSON. Both hold the same facts.

use super::totals::table_of_habits;
use crate::ops::analysis::{Habit, HabitTally, Scale};
use crate::table::ColumnType::{Decimal, Integer, Text};
use crate::table::{Cells, Column, Encoding, Table};

/// Returns a table for each scale, with an empty line between each two.
pub fn tables(tally: &HabitTally) -> String {
    let table = |scale| table_of_habits(tally.key(), scale, &tally.habits(scale));
    Vec::from_iter(tally.scales().map(table)).join("\n")
}

/// Returns a line of JSON for each group.
pub fn rows(tally: &HabitTally) -> Vec<u8> {
    let columns = Column::all(&[
        ("type", Text),
        ("game", Text),
        (&tally.key().name(), Text),
        ("games", Integer),
        ("moves", Integer),
        ("inaccuracies", Integer),
        ("mistakes", Integer),
        ("blunders", Integer),
        ("loss", Integer),
        ("exact_loss", Integer),
        ("expected_loss", Integer),
        ("mean_loss", Decimal),
        ("errors_per_100", Decimal),
        ("accuracy", Decimal),
    ]);
    let table = Table { columns, encoding: Encoding::Json };
    let mut encoded = Vec::new();
    for scale in tally.scales() {
        for (label, habit) in tally.habits(scale) {
            fill_row(table.row(&mut encoded), scale, label, habit);
        }
    }
    encoded
}

fn fill_row(mut row: Cells, scale: Scale, label: Option<&str>, habit: &Habit) {
    let totals = &habit.totals;
    row.word(Some("group"));
    row.word(Some(scale.game.name()));
    row.text(label);
    row.integer(Some(habit.games));
    row.integer(Some(totals.moves));
    for count in totals.judged() {
        row.integer(Some(count));
    }
    row.integer(Some(totals.loss));
    row.integer(Some(totals.exact_loss));
    match totals.expected_loss {
        Some(loss) => row.integer(Some(loss)),
        None => row.absent(),
    }
    row.decimal(Some(to_a_tenth(habit.mean_loss())));
    row.decimal(Some(to_a_tenth(habit.errors_per_100())));
    match habit.accuracy() {
        Some(accuracy) => row.decimal(Some(to_a_tenth(accuracy))),
        None => row.absent(),
    }
    row.end();
}

/// Rounds a number just as a table does when it prints it.
fn to_a_tenth(number: f64) -> f64 {
    format!("{number:.1}").parse().unwrap_or(number)
}
