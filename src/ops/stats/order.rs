//! The orders that the groups of `stats` can be put in.

use std::cmp::{Ordering, Reverse};

use super::columns::{Direction, Figure, Row, StatsColumn, columns};
use super::group_key::GroupKey;
use super::job::Stats;
use super::tiles;
use super::totals::{GameStats, Group};
use crate::table::Value;

/// A column to sort by.
pub struct SortColumn(StatsColumn);

impl SortColumn {
    /// Finds a column by its name in the rows, or else by its heading in a table. The error says what would do.
    pub fn named(text: &str, stats: &Stats) -> Result<SortColumn, String> {
        let mut columns = columns(stats);
        let is_name = |column: &StatsColumn| column.name == text;
        let is_heading = |column: &StatsColumn| {
            column.heading.as_ref().is_some_and(|heading| heading.eq_ignore_ascii_case(text))
        };
        let is_like_name =
            |column: &StatsColumn| column.name.eq_ignore_ascii_case(&text.replace([' ', '-'], "_"));
        let found = columns.iter().position(is_name);
        let found = found.or_else(|| columns.iter().position(is_heading));
        let Some(index) = found.or_else(|| columns.iter().position(is_like_name)) else {
            let names = Vec::from_iter(columns.iter().map(|column| column.name.as_str())).join(", ");
            let hint = if stats.has_standings() {
                ""
            } else {
                "; wins and losses need --by player, or one --player"
            };
            return Err(format!("the columns are {names}{hint}"));
        };
        let column = columns.swap_remove(index);
        if column.direction == Direction::None {
            return Err(format!("{} holds several numbers, so it gives no order", column.name));
        }
        Ok(SortColumn(column))
    }

    /// Says whether some group of a game has a value in this column.
    pub fn has_value_in(&self, stats: &GameStats) -> bool {
        stats.groups.iter().any(|group| !is_missing(&self.value(stats, group)))
    }

    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Sorts a game's groups. Those with equal values keep their order.
    pub fn sort(&self, stats: &mut GameStats) {
        let values = Vec::from_iter(stats.groups.iter().map(|group| self.value(stats, group)));
        let mut valued_groups = Vec::from_iter(values.into_iter().zip(stats.groups.drain(..)));
        valued_groups.sort_by(|(a, _), (b, _)| self.compare(a, b));
        stats.groups.extend(valued_groups.into_iter().map(|(_, group)| group));
    }

    fn value(&self, stats: &GameStats, group: &Group) -> Value {
        match self.0.figure(Row { stats, group }) {
            Figure::One(value) => value,
            Figure::List(_) | Figure::Histogram(_) => Value::Absent,
        }
    }

    /// Orders two values of the column. A missing one comes last.
    fn compare(&self, a: &Value, b: &Value) -> Ordering {
        // Text that is no number comes after all numbers.
        let number = |value: &Value| value.number().unwrap_or(f64::MAX);
        if is_missing(a) || is_missing(b) {
            is_missing(a).cmp(&is_missing(b))
        } else if self.0.direction == Direction::Rising {
            number(a).total_cmp(&number(b)).then(a.text().cmp(&b.text()))
        } else {
            number(b).total_cmp(&number(a))
        }
    }
}

fn is_missing(value: &Value) -> bool {
    matches!(value, Value::Null | Value::Absent)
}

/// Puts tiles in rising order, and players who have places in the order of those, one tournament after another.
/// Both hold for any reader, and a column is sorted from this order.
pub fn sort_by_rank(groups: &mut [Group], stats: &Stats) {
    let keys = &stats.keys;
    if !stats.tie_breaks.is_empty() && !stats.is_crosstable() {
        let place = |group: &Group| group.placing.as_ref().map(|placing| placing.place);
        // Players who are still tied stand in the order of their names.
        groups.sort_by(|a, b| {
            let by_section = a.compare_but_for(b, &GroupKey::Player, keys);
            by_section.then(place(a).cmp(&place(b))).then_with(|| a.values.cmp(&b.values))
        });
    } else if keys.contains(&GroupKey::Tile) {
        tiles::sort(groups, keys);
    }
}

/// Sorts groups as people expect them: players by their scores and then their wins, and years in their order.
/// The players of one event, or of one value of any other key that comes first, stand together.
pub fn sort_for_people(groups: &mut [Group], stats: &Stats) {
    let keys = &stats.keys;
    if !stats.tie_breaks.is_empty() || keys.contains(&GroupKey::Tile) {
        return;
    }
    if let Some(player) = keys.iter().position(|key| *key == GroupKey::Player) {
        let merit = |group: &Group| {
            let standing = group.counts.standing();
            Reverse((standing.half_points(), standing.wins))
        };
        groups.sort_by(|a, b| {
            a.values[..player].cmp(&b.values[..player]).then_with(|| merit(a).cmp(&merit(b)))
        });
    }
    if keys.first() == Some(&GroupKey::Year) {
        // The records with no year come last.
        groups.sort_by_key(|group| group.values[0].parse().unwrap_or(u16::MAX));
    }
}

/// Says whether [`sort_for_people`] leaves the players of each section together, where there may be several sections.
pub fn has_sections(stats: &Stats) -> bool {
    let is_ranked = !stats.tie_breaks.is_empty() && !stats.is_crosstable();
    let ends_with_player =
        stats.keys.last() == Some(&GroupKey::Player) && !stats.keys.contains(&GroupKey::Tile);
    stats.keys.len() > 1 && (is_ranked || ends_with_player)
}

/// Splits sorted groups into the runs that agree in every key but the player.
pub fn sections<'a>(groups: &'a [Group], keys: &[GroupKey]) -> Vec<&'a [Group]> {
    groups.chunk_by(|a, b| a.compare_but_for(b, &GroupKey::Player, keys).is_eq()).collect()
}
