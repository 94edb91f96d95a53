//! The order of the rows.

use std::cmp::{Ordering, Reverse};

use anyhow::{Context, Result};

use super::columns::{fields, table};
use crate::games::GameKind;
use crate::model::Side;
use crate::ops::stats::{Group, GroupKey};
use crate::table::{Encoding, Value};

/// The index of a column of CSV and JSON.
pub fn column_named(name: &str, keys: &[GroupKey]) -> Result<usize> {
    let names = Vec::from_iter(table(keys, Encoding::Csv).columns.into_iter().map(|column| column.name));
    names
        .iter()
        .position(|known| known == name)
        .with_context(|| format!("--sort: the columns are {}", names.join(", ")))
}

/// A key's values rise, and counts fall. Rows with no value come last.
pub fn sort_by_column(game: GameKind, keys: &[GroupKey], groups: &mut Vec<Group>, column: usize) {
    let value = |group: &Group| {
        Some(fields(game, keys, group, Encoding::Csv).swap_remove(column).value)
            .filter(|value| !matches!(value, Value::Null | Value::Absent))
    };
    let mut keyed = Vec::from_iter(groups.drain(..).map(|group| (value(&group), group)));
    let number = |value: &Value| value.number().unwrap_or(f64::MAX);
    keyed.sort_by(|(a, _), (b, _)| match (a, b) {
        (Some(a), Some(b)) if column <= keys.len() => {
            number(a).total_cmp(&number(b)).then(a.text().cmp(&b.text()))
        }
        (Some(a), Some(b)) => number(b).total_cmp(&number(a)),
        _ => Ordering::reverse(a.is_some().cmp(&b.is_some())),
    });
    groups.extend(keyed.into_iter().map(|(_, group)| group));
}

/// Standings by score, and years in their order.
pub fn sort_for_people(keys: &[GroupKey], groups: &mut [Group]) {
    if keys.contains(&GroupKey::Player) {
        groups.sort_by_key(|group| {
            let standing = group.counts.standing(&[Side::White, Side::Black]);
            Reverse((2 * standing.wins + standing.draws, standing.wins))
        });
    }
    if keys.first() == Some(&GroupKey::Year) {
        groups.sort_by_key(|group| group.values[0].parse().unwrap_or(u16::MAX));
    }
}
