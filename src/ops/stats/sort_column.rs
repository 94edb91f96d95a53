//! The column that `stats --sort` names.

use std::cmp::Ordering;

use super::columns::{Figure, Row, StatsColumn, columns};
use super::group_key::GroupKey;
use super::job::{Audience, Stats};
use super::totals::{GameStats, Group};
use super::tournament::TieBreak;
use crate::ops::sort::{DirectedName, Direction, SortValue};
use crate::sorting::Arrange;
use crate::table::Value;
use crate::text::printable;

/// A column to sort by.
pub struct SortColumn {
    column: StatsColumn,
    direction: Direction,
}

impl SortColumn {
    /// Reads a column's name or heading, with any direction after it. The error says what would do.
    pub fn named(text: &str, stats: &Stats) -> Result<SortColumn, String> {
        let DirectedName { mut name, direction } = DirectedName::parse(text);
        // A table of standings shows the player's draws under this heading, and not the drawn games.
        if stats.audience == Audience::People && stats.has_standings() && name.eq_ignore_ascii_case("draws") {
            name = "player_draws";
        }
        let Some(column) = find_column(name, stats) else { return Err(explain_missing(name, stats)) };
        let Some(usual_direction) = column.direction else {
            return Err(format!("{} holds several numbers, so it gives no order", column.name));
        };
        Ok(SortColumn { column, direction: direction.unwrap_or(usual_direction) })
    }

    /// Says whether some group of a game has a value in this column.
    pub fn has_value_in(&self, stats: &GameStats) -> bool {
        stats.groups.iter().any(|group| !is_missing(&self.value(stats, group)))
    }

    pub fn name(&self) -> &str {
        &self.column.name
    }

    /// Sorts a game's groups. Those with equal values keep their order.
    pub fn sort(&self, stats: &mut GameStats) {
        let ranks = Vec::from_iter(stats.groups.iter().map(|group| self.rank(&self.value(stats, group))));
        let mut ranked_groups = Vec::from_iter(ranks.into_iter().zip(stats.groups.drain(..)));
        ranked_groups.arrange_by(|(a, _), (b, _)| self.compare(a.as_ref(), b.as_ref()));
        stats.groups.extend(ranked_groups.into_iter().map(|(_, group)| group));
    }

    fn value(&self, stats: &GameStats, group: &Group) -> Value {
        match self.column.figure(Row { stats, group }) {
            Figure::One(value) => value,
            Figure::List(_) | Figure::Histogram(_) => Value::Absent,
        }
    }

    /// Returns the things by which a value is ordered, unless it is missing.
    fn rank(&self, value: &Value) -> Option<Rank> {
        if is_missing(value) {
            return None;
        }
        let is_in_parts = self.column.name.strip_prefix("tag:").is_some_and(SortValue::is_in_parts);
        let number = value.number().filter(|_| !is_in_parts).unwrap_or(f64::MAX);
        let mut text = Vec::new();
        SortValue::write(value.text().map(SortValue::text), Direction::Rising, &mut text);
        Some(Rank { number, text })
    }

    /// Orders two values of the column. A missing one comes last.
    fn compare(&self, a: Option<&Rank>, b: Option<&Rank>) -> Ordering {
        let (Some(a), Some(b)) = (a, b) else { return a.is_none().cmp(&b.is_none()) };
        let rising = a.number.total_cmp(&b.number).then(a.text.cmp(&b.text));
        if self.direction == Direction::Rising { rising } else { rising.reverse() }
    }
}

/// The place of a value in the order of its column.
struct Rank {
    /// Text that is no number has the largest one, and so comes after all numbers.
    number: f64,
    /// Bytes that sort as the text does in `list` and `convert`.
    text: Vec<u8>,
}

fn is_missing(value: &Value) -> bool {
    matches!(value, Value::Null | Value::Absent)
}

/// Finds a column by its name in the rows, or else by its heading in a table.
fn find_column(text: &str, stats: &Stats) -> Option<StatsColumn> {
    let mut columns = columns(stats);
    let is_name = |column: &StatsColumn| column.name == text;
    let is_heading = |column: &StatsColumn| {
        column.heading.as_ref().is_some_and(|heading| heading.eq_ignore_ascii_case(text))
    };
    let is_like_name =
        |column: &StatsColumn| column.name.eq_ignore_ascii_case(&text.replace([' ', '-'], "_"));
    let found = columns.iter().position(is_name);
    let found = found.or_else(|| columns.iter().position(is_heading));
    let index = found.or_else(|| columns.iter().position(is_like_name))?;
    Some(columns.swap_remove(index))
}

/// Names the flags that would give a column which is not there, or else lists those that are.
fn explain_missing(name: &str, stats: &Stats) -> String {
    let is_column_with = |key: GroupKey, tie_breaks: &[TieBreak]| {
        let other_way = Stats { tie_breaks: tie_breaks.to_vec(), ..Stats::by(vec![key], 0) };
        find_column(name, &other_way).is_some()
    };
    let is_of_player = is_column_with(GroupKey::Player, &[]);
    let by_player = if stats.keys.contains(&GroupKey::Player) { "" } else { "--by player and " };
    let tie_break = TieBreak::PUBLISHED.into_iter().find(|&rule| is_column_with(GroupKey::Player, &[rule]));
    if let Ok(key) = name.parse::<GroupKey>() {
        format!("{0} needs --by {0}", printable(&key.name()))
    } else if is_of_player && !is_column_with(GroupKey::File, &[]) && !stats.has_standings() {
        "wins and losses need --by player, or one --player".to_owned()
    } else if !is_of_player && let Some(tie_break) = tie_break {
        format!("{name} needs {by_player}--tiebreak {}", tie_break.name())
    } else {
        let names = Vec::from_iter(columns(stats).into_iter().map(|column| column.name));
        format!("the columns are {}; {}", names.join(", "), DirectedName::HINT)
    }
}
