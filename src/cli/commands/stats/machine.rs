//! `stats` as CSV and as JSON Lines.

use std::io::Write;

use anyhow::Result;
use serde::Serializer;
use serde_json::Value;

use super::columns::columns;
use crate::formats::CsvRow;
use crate::games::GameKind;
use crate::ops::stats::{Counts, Group, GroupKey};

pub fn csv_header(keys: &[GroupKey], out: &mut impl Write) -> Result<()> {
    let any = Group { values: Vec::new(), counts: Counts::default() };
    csv_row(columns(GameKind::Othello, keys, &any).into_iter().map(|(name, _)| name), out)
}

pub fn csv(game: GameKind, keys: &[GroupKey], groups: &[Group], out: &mut impl Write) -> Result<()> {
    let cell = |(_, value): (String, Option<Value>)| match value {
        Some(Value::String(text)) => text,
        Some(Value::Null) | None => String::new(),
        Some(number) => number.to_string(),
    };
    groups.iter().try_for_each(|group| csv_row(columns(game, keys, group).into_iter().map(cell), out))
}

fn csv_row(cells: impl Iterator<Item = String>, out: &mut impl Write) -> Result<()> {
    let mut line = Vec::new();
    cells.fold(&mut CsvRow(&mut line), |row, cell| row.text(cell)).end();
    Ok(out.write_all(&line)?)
}

pub fn json(game: GameKind, keys: &[GroupKey], groups: &[Group], out: &mut impl Write) -> Result<()> {
    for group in groups {
        let mut line = Vec::new();
        let fields = columns(game, keys, group).into_iter().filter_map(|(name, value)| Some((name, value?)));
        serde_json::Serializer::new(&mut line).collect_map(fields)?;
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}
