//! Tables of bad moves and losses, for the sides of one record or for groups of moves over many.

use crate::games::{Players, players};
use crate::model::Side;
use crate::ops::analysis::{Focus, Habit, HabitKey, PlayerTotals, Review, Scale};
use crate::search::Valuation;
use crate::table::{cell, lay_out};

/// Every column but the first holds numbers.
const NUMBER_COLUMNS: std::ops::Range<usize> = 1..usize::MAX;

/// Lays out a row for each side of one record that is in focus.
pub fn table_by_side(review: &Review, focus: Focus) -> String {
    let scale = Scale::of(review);
    let mut rows = vec![[vec![String::new()], titles_of_totals(scale)].concat()];
    for side in players(review.game).each().into_iter().filter(|&side| focus.includes(side)) {
        let label = side.map_or("player", Side::title).to_owned();
        rows.push([vec![label], cells_of_totals(scale, &review.totals(side))].concat());
    }
    lay_out(&rows, NUMBER_COLUMNS)
}

/// Lays out a row for each group, under a line that names the key and the game.
pub fn table_of_habits(key: &HabitKey, scale: Scale, habits: &[(Option<&str>, &Habit)]) -> String {
    let key_name = cell(&key.name());
    let has_accuracy = habits.iter().any(|(_, habit)| habit.accuracy().is_some());
    let mut titles = vec![key_name.clone(), "games".to_owned(), "moves".to_owned()];
    titles.extend(titles_of_totals(scale));
    titles.push("errors per 100".to_owned());
    titles.extend(has_accuracy.then(|| "accuracy".to_owned()));

    let mut rows = vec![titles];
    for (label, habit) in habits {
        let mut row =
            vec![cell(label.unwrap_or("(none)")), habit.games.to_string(), habit.totals.moves.to_string()];
        row.extend(cells_of_totals(scale, &habit.totals));
        row.push(format!("{:.1}", habit.errors_per_100()));
        row.extend(habit.accuracy().map(|accuracy| format!("{accuracy:.1}%")));
        rows.push(row);
    }
    format!("By {key_name}, in {}:\n{}", scale_title(scale), lay_out(&rows, NUMBER_COLUMNS))
}

fn scale_title(scale: Scale) -> String {
    let board = match players(scale.game) {
        Players::One if scale.is_by_expected_score => " on 4x4",
        Players::One => " on other boards than 4x4",
        Players::Two { .. } => "",
    };
    format!("{}{board}", scale.game.title())
}

fn titles_of_totals(scale: Scale) -> Vec<String> {
    let unit = if scale.is_by_expected_score { "points" } else { Valuation::of(scale.game).unit };
    ["inaccuracies", "mistakes", "blunders", &format!("{unit} lost"), "a move"].map(str::to_owned).to_vec()
}

fn cells_of_totals(scale: Scale, totals: &PlayerTotals) -> Vec<String> {
    let is_estimate = Valuation::of(scale.game).has_exact_values && totals.loss != totals.exact_loss;
    let mark = if is_estimate { "~" } else { "" };
    let loss = totals.expected_loss.unwrap_or(totals.loss);
    let mut cells = totals.judged().map(|count| count.to_string()).to_vec();
    cells.push(format!("{mark}{loss}"));
    cells.push(format!("{:.1}", loss as f64 / totals.moves.max(1) as f64));
    cells
}
