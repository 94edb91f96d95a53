//! Tables of each player's bad moves and losses, in one record or over many.

use std::collections::BTreeMap;

use crate::facts::PlayerName;
use crate::games::{GameKind, players};
use crate::model::Side;
use crate::ops::analysis::{PlayerTotals, Review};
use crate::read::OwnedRecord;
use crate::search::Valuation;
use crate::table::lay_out;
use crate::text::printable;

/// Lays out a row for each side of one record.
pub fn table_by_side(review: &Review) -> String {
    let mut table = TotalsTable::new(review.valuation(), &[""]);
    for side in players(review.game).each() {
        let label = side.map_or("player", Side::title);
        table.push(vec![label.to_owned()], &review.totals(side));
    }
    table.text()
}

/// Each player's games and sums, over many records.
#[derive(Default)]
pub struct PlayerTable {
    /// The players of each game, by name.
    players: BTreeMap<GameKind, BTreeMap<String, Career>>,
    records: u64,
}

#[derive(Default)]
struct Career {
    games: u64,
    totals: PlayerTotals,
}

impl Career {
    /// Returns the mean loss of a move in thousandths, which is what players are ranked by.
    fn loss_per_thousand_moves(&self) -> i64 {
        self.totals.loss * 1000 / self.totals.moves.max(1) as i64
    }
}

impl PlayerTable {
    pub fn add(&mut self, record: &OwnedRecord, review: &Review) {
        self.records += 1;
        let careers = self.players.entry(record.game()).or_default();
        for seat in players(record.game()).each() {
            let name = match PlayerName::of(record.view(), seat) {
                Some(name) => name.as_str().to_owned(),
                None => format!("({})", PlayerName::tag(seat)),
            };
            let career = careers.entry(name).or_default();
            career.games += 1;
            review.add_to_totals(seat, &mut career.totals);
        }
    }

    /// Returns a table for each game. There is none for a single record, whose report has the same figures.
    pub fn text(&self) -> String {
        let mut text = String::new();
        if self.records <= 1 {
            return text;
        }
        for (&game, careers) in &self.players {
            text += &format!("\nBy player, in {}:\n{}", game.title(), table_by_player(game, careers));
        }
        text
    }
}

/// Lays out a row for each player of a game, with whoever lost least for each move first.
fn table_by_player(game: GameKind, careers: &BTreeMap<String, Career>) -> String {
    let mut ranking = Vec::from_iter(careers);
    ranking.sort_by_key(|(_, career)| career.loss_per_thousand_moves());
    let mut table = TotalsTable::new(Valuation::of(game), &["player", "games"]);
    for (name, career) in ranking {
        table.push(vec![printable(name).into_owned(), career.games.to_string()], &career.totals);
    }
    table.text()
}

/// A table whose rows have some cells of their own, and then a player's totals.
struct TotalsTable {
    valuation: Valuation,
    rows: Vec<Vec<String>>,
}

impl TotalsTable {
    fn new(valuation: Valuation, own_titles: &[&str]) -> TotalsTable {
        let lost = format!("{} lost", valuation.unit);
        let titles = [own_titles, &["inaccuracies", "mistakes", "blunders", &lost, "a move"]].concat();
        let header = titles.into_iter().map(str::to_owned).collect();
        TotalsTable { valuation, rows: vec![header] }
    }

    fn push(&mut self, own_cells: Vec<String>, totals: &PlayerTotals) {
        let is_estimate = self.valuation.has_exact_values && totals.loss != totals.exact_loss;
        let mark = if is_estimate { "~" } else { "" };
        let mean_loss = totals.loss as f64 / totals.moves.max(1) as f64;
        let mut row = own_cells;
        for count in totals.judged() {
            row.push(count.to_string());
        }
        row.push(format!("{mark}{}", totals.loss));
        row.push(format!("{mean_loss:.1}"));
        self.rows.push(row);
    }

    fn text(&self) -> String {
        let number_columns = 1..usize::MAX;
        lay_out(&self.rows, number_columns)
    }
}
