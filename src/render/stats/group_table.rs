//! The tables of one game's groups, for people: one for all, or one for each section.

use super::footnotes::{match_lines, rules_line, section_of, system_of};
use super::group_columns::GroupColumns;
use crate::ops::stats::{GameStats, Group, GroupKey, Stats, order};

/// A table for people shows this many rows, unless it is asked for another number.
pub(super) const USUAL_ROWS: usize = 50;

/// Returns one table of the first `top` groups. Their shares are of all the groups.
pub(super) fn group_table(stats: &GameStats, job: &Stats, top: Option<usize>) -> String {
    let shown = first(&stats.groups, top.unwrap_or(USUAL_ROWS));
    let table = GroupColumns::new(stats, job).table(shown, &job.keys);
    let matches = match_lines(shown, &job.keys, &job.keys);
    let cut = cut_line(shown, &stats.groups);
    format!("{}\n{table}{matches}{}{cut}", stats.game.title(), rules_line(shown))
}

/// Returns a table of the first `top` players of each section, under the section's name.
/// Without `top`, no further section is begun once the usual number of rows is reached.
pub(super) fn section_tables(stats: &GameStats, job: &Stats, top: Option<usize>) -> String {
    const SHOWN_KEYS: &[GroupKey] = &[GroupKey::Player];
    let columns = GroupColumns::new(stats, job);
    let sections = order::sections(&stats.groups, &job.keys);
    let has_one_system = stats.groups.iter().all(|group| system_of(group) == system_of(&stats.groups[0]));
    let mut text = format!("{}\n", stats.game.title());
    let mut rows = 0;
    let mut tables = 0;
    for section in &sections {
        if top.is_none() && rows >= USUAL_ROWS {
            break;
        }
        let shown = first(section, top.unwrap_or(USUAL_ROWS));
        text += &format!("\n{}", section_of(&section[0], &job.keys));
        if !has_one_system && let Some(system) = system_of(&section[0]) {
            text += &format!(" ({})", system.title());
        }
        text += "\n";
        text += &columns.table(shown, SHOWN_KEYS);
        text += &match_lines(shown, &job.keys, SHOWN_KEYS);
        text += &cut_line(shown, section);
        rows += shown.len();
        tables += 1;
    }
    let mut footer = rules_line(&stats.groups);
    if tables < sections.len() {
        footer +=
            &format!("(the first {tables} of {} tables; --top N shows N rows of each)\n", sections.len());
    }
    if footer.is_empty() { text } else { format!("{text}\n{footer}") }
}

/// Returns the first `top` groups, or all if there are fewer.
pub(super) fn first(groups: &[Group], top: usize) -> &[Group] {
    &groups[..top.min(groups.len())]
}

pub(super) fn describe_cut(shown: usize, all: usize) -> String {
    format!("the first {shown} of {all} rows; --top shows more")
}

fn cut_line(shown: &[Group], all: &[Group]) -> String {
    if shown.len() < all.len() {
        format!("({})\n", describe_cut(shown.len(), all.len()))
    } else {
        String::new()
    }
}
