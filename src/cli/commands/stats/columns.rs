//! The columns of `stats` in CSV and JSON.

use crate::games::{GameKind, Players, players};
use crate::model::{Side, Winner};
use crate::ops::stats::{Counts, Group, GroupKey};
use crate::table::{Column, ColumnType, Encoding, Table, Value};

/// One cell of a row, with its column.
pub struct Field {
    name: String,
    kind: ColumnType,
    pub value: Value,
}

/// Returns the table of groups by these keys. Its columns are the same for every game.
pub fn table(keys: &[GroupKey], encoding: Encoding) -> Table {
    let any = Group { values: Vec::new(), counts: Counts::default() };
    let fields = fields(GameKind::Othello, keys, &any, encoding);
    Table { columns: fields.iter().map(|field| Column::new(&field.name, field.kind)).collect(), encoding }
}

/// Returns the cells of a group's row. Those that do not apply to the game are absent.
pub fn fields(game: GameKind, keys: &[GroupKey], group: &Group, encoding: Encoding) -> Vec<Field> {
    let counts = &group.counts;
    let is_solo = players(game) == Players::One;
    let mut row = Row(Vec::new());
    row.add("game", ColumnType::Text, Value::Text(game.name().to_owned()));
    for (index, key) in keys.iter().enumerate() {
        row.add_key(key, group.values.get(index).map_or("", String::as_str));
    }
    row.add_counts(
        true,
        &[("records", counts.records), ("moves", counts.moves), ("finished", counts.finished)],
    );
    let winners = [
        ("white_wins", counts.won_by(Winner::White)),
        ("black_wins", counts.won_by(Winner::Black)),
        ("draws", counts.won_by(Winner::Draw)),
        ("undecided", counts.won_by(Winner::None)),
    ];
    row.add_counts(!is_solo, &winners);
    let scores = [
        ("reached_2048", counts.reached_goal),
        ("score_total", counts.score_total),
        ("score_max", counts.score_max),
        ("max_tile", counts.metric_max),
    ];
    row.add_counts(is_solo, &scores);
    if keys.contains(&GroupKey::Player) {
        row.add_standings(!is_solo, counts);
    }
    if encoding == Encoding::Json {
        row.add_counts(is_solo, &[("fours", counts.fours)]);
    }
    row.0
}

struct Row(Vec<Field>);

impl Row {
    fn add(&mut self, name: &str, kind: ColumnType, value: Value) {
        self.0.push(Field { name: name.to_owned(), kind, value });
    }

    fn add_key(&mut self, key: &GroupKey, text: &str) {
        let is_year = *key == GroupKey::Year;
        let value = match text.parse() {
            _ if text.is_empty() => Value::Null,
            Ok(year) if is_year => Value::Count(year),
            _ => Value::Text(text.to_owned()),
        };
        self.add(&key.name(), if is_year { ColumnType::Integer } else { ColumnType::Text }, value);
    }

    fn add_counts(&mut self, applies: bool, counts: &[(&str, u64)]) {
        for &(name, count) in counts {
            self.add(name, ColumnType::Integer, if applies { Value::Count(count) } else { Value::Absent });
        }
    }

    fn add_standings(&mut self, applies: bool, counts: &Counts) {
        let whole = counts.standing(&[Side::White, Side::Black]);
        self.add_counts(applies, &[("wins", whole.wins), ("losses", whole.losses)]);
        self.add(
            "score",
            ColumnType::Decimal,
            if applies { Value::Decimal(whole.points()) } else { Value::Absent },
        );
        for side in [Side::White, Side::Black] {
            let part = counts.standing(&[side]);
            let results = [
                ("records", part.records),
                ("wins", part.wins),
                ("draws", part.draws),
                ("losses", part.losses),
            ];
            for (name, count) in results {
                self.add_counts(applies, &[(&format!("{name}_as_{}", side.name()), count)]);
            }
        }
        self.add(
            "performance",
            ColumnType::Integer,
            counts.performance().map_or(Value::Absent, Value::Integer),
        );
    }
}
