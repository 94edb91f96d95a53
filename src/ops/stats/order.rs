//! The orders that the groups of `stats` can be put in.

use std::cmp::{Ordering, Reverse};

use super::group_key::GroupKey;
use super::rows;
use super::totals::{GameStats, Group};
use crate::table::{Encoding, Value};

/// A column of the CSV to sort by.
#[derive(Clone, Copy)]
pub struct SortColumn {
    index: usize,
    /// Whether the column holds the game or a key, rather than a count.
    is_key: bool,
}

impl SortColumn {
    /// Finds a column in the table of these keys. The error lists the columns that there are.
    pub fn named(name: &str, keys: &[GroupKey]) -> Result<SortColumn, String> {
        let columns = rows::table(keys, Encoding::Csv).columns;
        let names = Vec::from_iter(columns.iter().map(|column| column.name.as_str()));
        match names.iter().position(|&known| known == name) {
            // The game is in the first column, and the keys follow it.
            Some(index) => Ok(SortColumn { index, is_key: index <= keys.len() }),
            None => Err(format!("the columns are {}", names.join(", "))),
        }
    }

    /// Orders two values of the column: those of a key rise, counts fall, and a missing value comes last.
    fn compare(self, a: &Value, b: &Value) -> Ordering {
        let is_missing = |value: &Value| matches!(value, Value::Null | Value::Absent);
        // Text that is no number comes after all numbers.
        let number = |value: &Value| value.number().unwrap_or(f64::MAX);
        if is_missing(a) || is_missing(b) {
            is_missing(a).cmp(&is_missing(b))
        } else if self.is_key {
            number(a).total_cmp(&number(b)).then(a.text().cmp(&b.text()))
        } else {
            number(b).total_cmp(&number(a))
        }
    }
}

/// Sorts a game's groups by one column. Groups with equal values keep their order.
pub fn sort_by_column(stats: &mut GameStats, keys: &[GroupKey], column: SortColumn) {
    let mut valued_groups = Vec::with_capacity(stats.groups.len());
    for group in stats.groups.drain(..) {
        let value = rows::value_in_column(stats.game, keys, &group, column.index);
        valued_groups.push((value, group));
    }
    valued_groups.sort_by(|(a, _), (b, _)| column.compare(a, b));
    for (_, group) in valued_groups {
        stats.groups.push(group);
    }
}

/// Sorts groups as people expect them: players by their scores and then their wins, and years in their order.
pub fn sort_for_people(groups: &mut [Group], keys: &[GroupKey]) {
    if keys.contains(&GroupKey::Player) {
        groups.sort_by_key(|group| {
            let standing = group.counts.standing();
            Reverse((standing.half_points(), standing.wins))
        });
    }
    if keys.first() == Some(&GroupKey::Year) {
        // The records with no year come last.
        groups.sort_by_key(|group| group.values[0].parse().unwrap_or(u16::MAX));
    }
}
