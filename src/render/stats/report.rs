//! The whole report of `stats`: the groups of each game, sorted, cut short and written.

use std::io::{self, Write};

use super::crosstable::Crosstable;
use super::group_table::group_table;
use super::overview::overview;
use crate::ops::stats::order::{self, SortColumn};
use crate::ops::stats::{GameStats, GroupKey, rows};
use crate::table::{Encoding, TableWriter};

/// A table for people shows this many rows of each game, unless it is asked for another number.
const USUAL_ROWS: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StatsLayout {
    /// For people: a table of each game's groups, or an overview if there are no keys.
    Tables,
    /// For people: a crosstable of each game. The keys must be the player and the opponent.
    Crosstables,
    /// For programs: one table with the groups of every game.
    Rows(Encoding),
}

pub struct StatsReport<'a> {
    /// The keys that the records were grouped by.
    pub keys: &'a [GroupKey],
    pub layout: StatsLayout,
    pub sort: Option<SortColumn>,
    /// The most rows to show of each game.
    pub top: Option<usize>,
}

impl StatsReport<'_> {
    /// Writes the report. Rows for programs have no room to say that some were left out, so `note` is told.
    pub fn write(
        &self,
        games: Vec<GameStats>,
        out: &mut dyn Write,
        note: &mut dyn FnMut(&str),
    ) -> io::Result<()> {
        match self.layout {
            StatsLayout::Tables => self.write_tables(games, out),
            StatsLayout::Crosstables => self.write_crosstables(&games, out),
            StatsLayout::Rows(encoding) => self.write_rows(games, encoding, out, note),
        }
    }

    fn write_tables(&self, games: Vec<GameStats>, out: &mut dyn Write) -> io::Result<()> {
        for (index, mut stats) in games.into_iter().enumerate() {
            if index > 0 {
                writeln!(out)?;
            }
            match self.sort {
                Some(column) => order::sort_by_column(&mut stats, self.keys, column),
                None => order::sort_for_people(&mut stats.groups, self.keys),
            }
            let shown = self.top.unwrap_or(USUAL_ROWS).min(stats.groups.len());
            let text =
                if self.keys.is_empty() { overview(&stats) } else { group_table(&stats, self.keys, shown) };
            out.write_all(text.as_bytes())?;
            if shown < stats.groups.len() {
                writeln!(out, "({})", describe_cut(shown, stats.groups.len()))?;
            }
        }
        Ok(())
    }

    fn write_crosstables(&self, games: &[GameStats], out: &mut dyn Write) -> io::Result<()> {
        // All are made first, so that nothing is written if one of them is refused.
        let mut tables = Vec::new();
        for stats in games {
            tables.push(Crosstable::new(stats, self.top.unwrap_or(USUAL_ROWS))?);
        }
        for table in tables {
            table.write(out)?;
        }
        Ok(())
    }

    fn write_rows(
        &self,
        games: Vec<GameStats>,
        encoding: Encoding,
        out: &mut dyn Write,
        note: &mut dyn FnMut(&str),
    ) -> io::Result<()> {
        let table = rows::table(self.keys, encoding);
        let mut writer = TableWriter::new(&table, out)?;
        for mut stats in games {
            if let Some(column) = self.sort {
                order::sort_by_column(&mut stats, self.keys, column);
            }
            let shown = self.top.unwrap_or(usize::MAX).min(stats.groups.len());
            let encoded = rows::encode(&table, stats.game, self.keys, &stats.groups[..shown]);
            writer.push(&encoded, out)?;
            if shown < stats.groups.len() {
                note(&format!("{}: {}", stats.game.name(), describe_cut(shown, stats.groups.len())));
            }
        }
        writer.finish(out)
    }
}

fn describe_cut(shown: usize, all: usize) -> String {
    format!("the first {shown} of {all} rows; --top shows more")
}
