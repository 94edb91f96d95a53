//! The explorer's table.

use crate::games::Game;
use crate::model::{Side, Winner};
use crate::ops::explore::{Branch, Question};
use crate::table::{cell, lay_out};
use crate::text::plural;

/// What was asked, and how many records got there.
pub fn title<G: Game>(question: &Question<G>, records: u64) -> String {
    let line = &question.line;
    let place = match (&line.moves[..], G::unusual_start(&line.start)) {
        ([], position) => position.unwrap_or_else(|| "the start".to_owned()),
        (moves, _) => G::spell_line(&line.start, moves),
    };
    let name = G::opening(line).map(|opening| format!(" ({})", opening.name)).unwrap_or_default();
    format!(
        "{}: {} reach{} {place}{name}",
        line.game().title(),
        plural(records, "record"),
        if records == 1 { "es" } else { "" }
    )
}

/// A header, and a line for each move. Columns with nothing in them are left out.
pub fn table<G: Game>(question: &Question<G>, branches: &[Branch<G>]) -> String {
    let total: u64 = branches.iter().map(|branch| branch.tally.records()).sum();
    let percent = |part: u64, whole: u64| format!("{:.0}%", 100.0 * part as f64 / whole as f64);
    let [first, second] = G::PLAYERS.sides().unwrap_or([Side::White, Side::Black]);
    let row = |Branch { played, tally, opening }: &Branch<G>| {
        let share = |winner: Winner| {
            if G::PLAYERS.sides().is_some() {
                percent(tally.winners[winner as usize], tally.records())
            } else {
                String::new()
            }
        };
        [
            G::spell_line(&question.line.end, &[*played]),
            tally.records().to_string(),
            percent(tally.records(), total),
            share(first.winner()),
            share(Winner::Draw),
            share(second.winner()),
            tally.rating.value().map(|rating| format!("{rating:.0}")).unwrap_or_default(),
            tally.margin.value().map(|margin| format!("{margin:+.1}")).unwrap_or_default(),
            opening
                .map(|opening| cell(format!("{} {}", opening.eco.unwrap_or(""), opening.name).trim()))
                .unwrap_or_default(),
        ]
    };
    let rows = Vec::from_iter(branches.iter().map(row));
    let header =
        ["move", "records", "share", first.title(), "draws", second.title(), "rating", "margin", "opening"]
            .map(str::to_owned);
    let shown =
        Vec::from_iter((0..header.len()).filter(|&column| rows.iter().any(|row| !row[column].is_empty())));
    let numbers = 1..shown.iter().filter(|&&column| column < header.len() - 1).count();
    let pick = |row: &[String; 9]| shown.iter().map(|&column| row[column].clone()).collect();
    if rows.is_empty() {
        String::new()
    } else {
        lay_out(&Vec::<Vec<String>>::from_iter([&header].into_iter().chain(&rows).map(pick)), numbers)
    }
}
