//! `stats` as CSV and as JSON Lines.

use std::io::Write;

use anyhow::Result;
use serde_json::Value;

use super::columns::{column_names, columns};
use crate::cli::rows::{write_csv, write_json};
use crate::games::{GameKind, Players, players};
use crate::ops::stats::{Group, GroupKey};

pub fn csv_header(keys: &[GroupKey], out: &mut impl Write) -> Result<()> {
    write_csv(&Vec::from_iter(column_names(keys).into_iter().map(Value::from)), out)
}

pub fn csv(game: GameKind, keys: &[GroupKey], groups: &[Group], out: &mut impl Write) -> Result<()> {
    let row = |group| {
        Vec::from_iter(columns(game, keys, group).into_iter().map(|(_, value)| value.unwrap_or_default()))
    };
    groups.iter().try_for_each(|group| write_csv(&row(group), out))
}

pub fn json(game: GameKind, keys: &[GroupKey], groups: &[Group], out: &mut impl Write) -> Result<()> {
    groups.iter().try_for_each(|group| {
        let (columns, fours) = (columns(game, keys, group), Value::from(group.counts.fours));
        let fields = columns.iter().filter_map(|(name, value)| Some((name.as_str(), value.as_ref()?)));
        write_json(fields.chain((players(game) == Players::One).then_some(("fours", &fours))), out)
    })
}
