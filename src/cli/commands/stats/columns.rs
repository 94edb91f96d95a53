//! The columns of `stats` in CSV and JSON.

use serde_json::Value;

use crate::games::{GameKind, Players, players};
use crate::model::{Side, Winner};
use crate::ops::stats::{Counts, Group, GroupKey};

/// Each column's name, and its value unless it does not apply to the game.
pub fn columns(game: GameKind, keys: &[GroupKey], group: &Group) -> Vec<(String, Option<Value>)> {
    let (counts, is_solo) = (&group.counts, players(game) == Players::One);
    let mut columns = vec![("game".to_owned(), Some(game.name().into()))];
    for (index, key) in keys.iter().enumerate() {
        let value = group.values.get(index).filter(|value| !value.is_empty());
        let value = value.map(|value| {
            value
                .parse::<u64>()
                .ok()
                .filter(|_| *key == GroupKey::Year)
                .map_or(value.as_str().into(), Value::from)
        });
        columns.push((key.name().into_owned(), Some(value.unwrap_or(Value::Null))));
    }
    let mut add = |applies: bool, named: &[(&str, u64)]| {
        columns.extend(named.iter().map(|&(name, count)| (name.to_owned(), applies.then(|| count.into()))));
    };
    add(true, &[("records", counts.records), ("moves", counts.moves), ("finished", counts.finished)]);
    let names = ["white_wins", "black_wins", "draws", "undecided"];
    add(
        !is_solo,
        &names.into_iter().zip(Winner::ALL.map(|winner| counts.won_by(winner))).collect::<Vec<_>>(),
    );
    let Counts { reached_goal, score_total, score_max, metric_max, .. } = *counts;
    add(
        is_solo,
        &[
            ("reached_2048", reached_goal),
            ("score_total", score_total),
            ("score_max", score_max),
            ("max_tile", metric_max),
        ],
    );
    if keys.contains(&GroupKey::Player) {
        let whole = counts.standing(&[Side::White, Side::Black]);
        add(!is_solo, &[("wins", whole.wins), ("losses", whole.losses)]);
        columns.push(("score".to_owned(), (!is_solo).then(|| whole.points().into())));
        for side in [Side::White, Side::Black] {
            let part = counts.standing(&[side]);
            let named = [
                ("records", part.records),
                ("wins", part.wins),
                ("draws", part.draws),
                ("losses", part.losses),
            ];
            columns.extend(named.map(|(name, count)| {
                (format!("{name}_as_{}", side.name()), (!is_solo).then(|| count.into()))
            }));
        }
        columns.push(("performance".to_owned(), counts.performance().map(Value::from)));
    }
    columns
}

/// The names of the columns, which are the same for every game.
pub fn column_names(keys: &[GroupKey]) -> Vec<String> {
    let any = Group { values: Vec::new(), counts: Counts::default() };
    columns(GameKind::Othello, keys, &any).into_iter().map(|(name, _)| name).collect()
}
