//! The table of one game's groups, for people.

use super::figures::{draw_bar, key_cell, percent, results};
use crate::games::{GameKind, Players, players};
use crate::model::Side;
use crate::ops::stats::{Counts, GameStats, Group, GroupKey};
use crate::table::lay_out;
use crate::text::{printable, thousands};

/// The width of the largest group's bar.
const BAR_WIDTH: u64 = 10;

/// Returns the table of the first `shown` groups. Their shares are of all the groups.
pub(super) fn group_table(stats: &GameStats, keys: &[GroupKey], shown: usize) -> String {
    let columns = GroupColumns::new(stats);
    let mut header = Vec::from_iter(keys.iter().map(|key| printable(&key.name()).into_owned()));
    header.extend(columns.figures(&stats.groups[0].counts).headings);

    // The keys stand to the left, and so do the bars that end the rows of a table with no standings.
    let bar_columns = if columns.standing_sides.is_some() { 0 } else { 1 };
    let number_columns = keys.len()..header.len() - bar_columns;

    let mut rows = vec![header];
    for group in &stats.groups[..shown] {
        let mut row = Vec::from_iter(group.values.iter().map(|value| key_cell(value)));
        row.extend(columns.figures(&group.counts).cells);
        rows.push(row);
    }
    let mut text = format!("{}\n{}", stats.game.title(), lay_out(&rows, number_columns));
    if let Some(line) = elo_line(keys, &stats.groups) {
        text += &line;
    }
    text
}

/// Returns a line about the first player's lead, if the groups are the two players of a match.
fn elo_line(keys: &[GroupKey], groups: &[Group]) -> Option<String> {
    let [first, second] = groups else { return None };
    let standing = first.counts.standing_in_play();
    if keys != [GroupKey::Player] || standing.records != second.counts.standing_in_play().records {
        return None;
    }
    let lead = standing.elo_lead()?;
    Some(format!(
        "Elo difference for {}: {:+.0} (95% interval {:+.0} to {:+.0})\n",
        key_cell(&first.values[0]),
        lead.estimate,
        lead.low,
        lead.high,
    ))
}

/// The cells that follow the keys in one row, with their headings.
#[derive(Default)]
struct Figures {
    headings: Vec<String>,
    cells: Vec<String>,
}

impl Figures {
    fn add(&mut self, heading: &str, cell: String) {
        self.headings.push(heading.to_owned());
        self.cells.push(cell);
    }
}

/// The facts about all the groups that decide the columns of each.
struct GroupColumns {
    game: GameKind,
    all_records: u64,
    /// The number of records in the largest group.
    most_records: u64,
    /// The two sides in the order that they move, if the groups count some player's wins and losses.
    standing_sides: Option<[Side; 2]>,
    has_ratings: bool,
}

impl GroupColumns {
    fn new(stats: &GameStats) -> GroupColumns {
        let counts = || stats.groups.iter().map(|group| &group.counts);
        let has_standings = counts().any(|counts| counts.standing().records > 0);
        GroupColumns {
            game: stats.game,
            all_records: counts().map(|counts| counts.records).sum(),
            most_records: counts().map(|counts| counts.records).max().unwrap_or(0),
            standing_sides: if has_standings { players(stats.game).sides() } else { None },
            has_ratings: counts().any(|counts| counts.performance().is_some()),
        }
    }

    fn figures(&self, counts: &Counts) -> Figures {
        match self.standing_sides {
            Some(sides) => self.standing_figures(counts, sides),
            None => self.share_figures(counts),
        }
    }

    /// Returns a player's wins, draws and losses, in all and with each colour.
    fn standing_figures(&self, counts: &Counts, sides: [Side; 2]) -> Figures {
        let whole = counts.standing();
        let mut figures = Figures::default();
        figures.add("games", thousands(counts.records));
        figures.add("wins", thousands(whole.wins));
        figures.add("draws", thousands(whole.draws));
        figures.add("losses", thousands(whole.losses));
        figures.add("score", format!("{:.1}", whole.points()));
        figures.add("%", percent(whole.points(), whole.decided()));
        if self.has_ratings {
            let performance = counts.performance().map(|rating| rating.to_string());
            figures.add("performance", performance.unwrap_or_default());
        }
        for side in sides {
            let part = counts.standing_as(side);
            let heading = format!("as {}", side.title());
            figures.add(&heading, format!("+{} ={} -{}", part.wins, part.draws, part.losses));
        }
        figures
    }

    /// Returns a group's share of the records, its results or its scores, and a bar for its size.
    fn share_figures(&self, counts: &Counts) -> Figures {
        let mut figures = Figures::default();
        figures.add("records", thousands(counts.records));
        figures.add("share", percent(counts.records as f64, self.all_records));
        for result in results(self.game, counts) {
            figures.add(&result.label, percent(result.records as f64, counts.records));
        }
        if players(self.game) == Players::One {
            figures.add("mean score", thousands(counts.mean_score()));
            figures.add("best score", thousands(counts.solo.score_max));
            figures.add("highest tile", thousands(counts.solo.metric_max));
            figures.add("reached 2048", percent(counts.solo.reached_goal as f64, counts.records));
        }
        figures.add("", draw_bar(counts.records, self.most_records, BAR_WIDTH));
        figures
    }
}
