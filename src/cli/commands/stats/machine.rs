//! `stats` as CSV and as JSON Lines.

use super::columns::fields;
use crate::games::GameKind;
use crate::ops::stats::{Group, GroupKey};
use crate::table::Table;

/// Encodes a row for each group.
pub fn rows(table: &Table, game: GameKind, keys: &[GroupKey], groups: &[Group]) -> Vec<u8> {
    let mut rows = Vec::new();
    for group in groups {
        let mut row = table.row(&mut rows);
        for field in fields(game, keys, group, table.encoding) {
            row.value(&field.value);
        }
        row.end();
    }
    rows
}
