//! The whole report of `stats`: the groups of each game, sorted, cut short and written.

use std::io::{self, Write};

use super::crosstable::Crosstable;
use super::group_table::group_table;
use super::overview::overview;
use crate::games::{Players, players};
use crate::ops::stats::order::{self, SortColumn};
use crate::ops::stats::{GameStats, GroupRows, Stats};
use crate::table::{Encoding, TableWriter};
use crate::text::changed_nothing;

/// A table for people shows this many rows of each game, unless it is asked for another number.
const USUAL_ROWS: usize = 50;

/// Rows for programs are encoded and written this many at a time.
const ROWS_AT_ONCE: usize = 1024;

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
    /// The way in which the records were counted.
    pub job: &'a Stats,
    pub layout: StatsLayout,
    pub sort: Option<SortColumn>,
    /// The most rows to show of each game.
    pub top: Option<usize>,
}

impl StatsReport<'_> {
    /// Writes the report. `note` is told all that the report has no room to say, such as that rows were left out.
    pub fn write(
        &self,
        mut games: Vec<GameStats>,
        out: &mut dyn Write,
        note: &mut dyn FnMut(&str),
    ) -> io::Result<()> {
        for stats in &mut games {
            self.sort(stats);
            for text in &stats.notes {
                note(text);
            }
        }
        if let Some(column) = &self.sort
            && !games.is_empty()
            && !games.iter().any(|stats| column.has_value_in(stats))
        {
            note(&changed_nothing("--sort", &format!("no row has a value for {}", column.name())));
        }
        match self.layout {
            StatsLayout::Tables => self.write_tables(&games, out),
            StatsLayout::Crosstables => self.write_crosstables(&games, out),
            StatsLayout::Rows(encoding) => self.write_rows(&games, encoding, out, note),
        }
    }

    fn sort(&self, stats: &mut GameStats) {
        order::sort_by_rank(&mut stats.groups, self.job);
        match &self.sort {
            Some(column) => column.sort(stats),
            None if self.layout == StatsLayout::Tables => order::sort_for_people(&mut stats.groups, self.job),
            None => {}
        }
    }

    fn write_tables(&self, games: &[GameStats], out: &mut dyn Write) -> io::Result<()> {
        for (index, stats) in games.iter().enumerate() {
            if index > 0 {
                writeln!(out)?;
            }
            let shown = self.top.unwrap_or(USUAL_ROWS).min(stats.groups.len());
            let text =
                if self.job.keys.is_empty() { overview(stats) } else { group_table(stats, self.job, shown) };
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
        for stats in games.iter().filter(|stats| players(stats.game) != Players::One) {
            tables.push(Crosstable::new(stats, self.job, self.top.unwrap_or(USUAL_ROWS))?);
        }
        for table in tables {
            table.write(out)?;
        }
        Ok(())
    }

    fn write_rows(
        &self,
        games: &[GameStats],
        encoding: Encoding,
        out: &mut dyn Write,
        note: &mut dyn FnMut(&str),
    ) -> io::Result<()> {
        let rows = GroupRows::new(self.job, encoding);
        let mut writer = TableWriter::new(&rows.table, out)?;
        let mut encoded = Vec::new();
        for stats in games {
            let shown = self.top.unwrap_or(usize::MAX).min(stats.groups.len());
            for groups in stats.groups[..shown].chunks(ROWS_AT_ONCE) {
                encoded.clear();
                for group in groups {
                    rows.encode(stats, group, &mut encoded);
                }
                writer.push(&encoded, out)?;
            }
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
