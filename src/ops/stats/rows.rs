//! The groups of `stats` as rows of CSV or JSON Lines.

use super::counts::Counts;
use super::group_key::GroupKey;
use super::totals::Group;
use crate::games::{GameKind, Players, players};
use crate::model::{Side, Winner};
use crate::table::{Column, ColumnType, Encoding, Table, Value};

/// Returns the table of groups by these keys. Its columns are the same for every game.
pub fn table(keys: &[GroupKey], encoding: Encoding) -> Table {
    let any_row = GroupRow::new(GameKind::Othello, keys, &Group::default(), encoding);
    let columns = any_row.fields.iter().map(|field| Column::new(&field.name, field.kind)).collect();
    Table { columns, encoding }
}

/// Encodes a row for each group, for the [`table`] of the same keys.
pub fn encode(table: &Table, game: GameKind, keys: &[GroupKey], groups: &[Group]) -> Vec<u8> {
    let mut encoded = Vec::new();
    for group in groups {
        let mut cells = table.row(&mut encoded);
        for field in GroupRow::new(game, keys, group, table.encoding).fields {
            cells.value(&field.value);
        }
        cells.end();
    }
    encoded
}

/// Returns a group's value in one column of the CSV.
pub(super) fn value_in_column(game: GameKind, keys: &[GroupKey], group: &Group, column: usize) -> Value {
    let mut row = GroupRow::new(game, keys, group, Encoding::Csv);
    row.fields.swap_remove(column).value
}

/// One cell of a row, with the name and the type of its column.
struct NamedValue {
    name: String,
    kind: ColumnType,
    value: Value,
}

/// The games that a column applies to. It is absent from the rows of any other.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    AnyGame,
    OnePlayer,
    TwoPlayers,
}

/// The cells of one group.
struct GroupRow {
    /// The scope that holds the group's game, beside [`Scope::AnyGame`].
    own_scope: Scope,
    fields: Vec<NamedValue>,
}

impl GroupRow {
    fn new(game: GameKind, keys: &[GroupKey], group: &Group, encoding: Encoding) -> GroupRow {
        let own_scope = if players(game) == Players::One { Scope::OnePlayer } else { Scope::TwoPlayers };
        let mut row = GroupRow { own_scope, fields: Vec::new() };
        row.add(Scope::AnyGame, "game", ColumnType::Text, Value::Text(game.name().to_owned()));
        for (index, key) in keys.iter().enumerate() {
            row.add_key(key, group.values.get(index).map_or("", String::as_str));
        }
        row.add_totals(&group.counts);
        if keys.contains(&GroupKey::Player) {
            row.add_standings(&group.counts);
        }
        if encoding == Encoding::Json {
            row.add_count(Scope::OnePlayer, "fours", group.counts.solo.fours);
        }
        row
    }

    fn add_key(&mut self, key: &GroupKey, text: &str) {
        let is_year = *key == GroupKey::Year;
        let kind = if is_year { ColumnType::Integer } else { ColumnType::Text };
        let value = if text.is_empty() {
            Value::Null
        } else if is_year && let Ok(year) = text.parse() {
            Value::Count(year)
        } else {
            Value::Text(text.to_owned())
        };
        self.add(Scope::AnyGame, &key.name(), kind, value);
    }

    fn add_totals(&mut self, counts: &Counts) {
        self.add_count(Scope::AnyGame, "records", counts.records);
        self.add_count(Scope::AnyGame, "moves", counts.moves);
        self.add_count(Scope::AnyGame, "finished", counts.finished);

        self.add_count(Scope::TwoPlayers, "white_wins", counts.won_by(Winner::White));
        self.add_count(Scope::TwoPlayers, "black_wins", counts.won_by(Winner::Black));
        self.add_count(Scope::TwoPlayers, "draws", counts.won_by(Winner::Draw));
        self.add_count(Scope::TwoPlayers, "undecided", counts.won_by(Winner::None));

        self.add_count(Scope::OnePlayer, "reached_2048", counts.solo.reached_goal);
        self.add_count(Scope::OnePlayer, "score_total", counts.solo.score_total);
        self.add_count(Scope::OnePlayer, "score_max", counts.solo.score_max);
        self.add_count(Scope::OnePlayer, "max_tile", counts.solo.metric_max);
    }

    fn add_standings(&mut self, counts: &Counts) {
        let scope = Scope::TwoPlayers;
        let whole = counts.standing();
        self.add_count(scope, "wins", whole.wins);
        self.add_count(scope, "losses", whole.losses);
        self.add(scope, "score", ColumnType::Decimal, Value::Decimal(whole.points()));
        for side in [Side::White, Side::Black] {
            let colour = side.name();
            let standing = counts.standing_as(side);
            self.add_count(scope, &format!("records_as_{colour}"), standing.records);
            self.add_count(scope, &format!("wins_as_{colour}"), standing.wins);
            self.add_count(scope, &format!("draws_as_{colour}"), standing.draws);
            self.add_count(scope, &format!("losses_as_{colour}"), standing.losses);
        }
        let performance = counts.performance().map_or(Value::Absent, Value::Integer);
        self.add(Scope::AnyGame, "performance", ColumnType::Integer, performance);
    }

    fn add_count(&mut self, scope: Scope, name: &str, count: u64) {
        self.add(scope, name, ColumnType::Integer, Value::Count(count));
    }

    fn add(&mut self, scope: Scope, name: &str, kind: ColumnType, value: Value) {
        let applies = scope == Scope::AnyGame || scope == self.own_scope;
        let value = if applies { value } else { Value::Absent };
        self.fields.push(NamedValue { name: name.to_owned(), kind, value });
    }
}
