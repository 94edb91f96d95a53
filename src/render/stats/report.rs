//! The whole report of `stats`: the groups of each game, sorted, cut short and written.

use std::io::{self, Write};

use super::crosstable::Crosstable;
use super::group_table::{USUAL_ROWS, describe_cut, first, group_table, section_tables};
use super::overview::overview;
use crate::games::{Players, players};
use crate::ops::stats::{GameStats, Group, GroupRows, SortColumn, Stats, order};
use crate::table::{Encoding, TableWriter};
use crate::text::{changed_nothing, plural};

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
    /// The most rows to show of each game, or of each section where the rows stand in sections.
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

    /// Says whether the rows stand section by section. For programs they do so only if they are ranked.
    fn has_sections(&self) -> bool {
        let is_in_order = self.layout == StatsLayout::Tables || !self.job.tie_breaks.is_empty();
        is_in_order && self.sort.is_none() && order::has_sections(self.job)
    }

    /// Returns the groups of a game that get a row for programs.
    fn shown_rows<'a>(&self, stats: &'a GameStats) -> Vec<&'a Group> {
        let parts = if self.has_sections() {
            order::sections(&stats.groups, &self.job.keys)
        } else {
            vec![&stats.groups[..]]
        };
        parts.into_iter().flat_map(|part| first(part, self.top.unwrap_or(usize::MAX))).collect()
    }

    fn write_tables(&self, games: &[GameStats], out: &mut dyn Write) -> io::Result<()> {
        for (index, stats) in games.iter().enumerate() {
            if index > 0 {
                writeln!(out)?;
            }
            let text = if self.job.keys.is_empty() {
                overview(stats)
            } else if self.has_sections() {
                section_tables(stats, self.job, self.top)
            } else {
                group_table(stats, self.job, self.top)
            };
            out.write_all(text.as_bytes())?;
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
            let shown = self.shown_rows(stats);
            for groups in shown.chunks(ROWS_AT_ONCE) {
                encoded.clear();
                for group in groups {
                    rows.encode(stats, group, &mut encoded);
                }
                writer.push(&encoded, out)?;
            }
            if shown.len() < stats.groups.len() {
                let cut = if self.has_sections() {
                    let left_out = plural((stats.groups.len() - shown.len()) as u64, "row");
                    format!("the first rows of each tournament; --top leaves out {left_out}")
                } else {
                    describe_cut(shown.len(), stats.groups.len())
                };
                note(&format!("{}: {cut}", stats.game.name()));
            }
        }
        writer.finish(out)
    }
}
