//! Each player's points against each other player.

use std::collections::{BTreeMap, HashMap};

use super::figures::key_cell;
use crate::ops::stats::{Counts, GameStats, Group};
use crate::table::lay_out;

/// The place and the name stand to the left, and every later column to the right.
const FIRST_NUMBER_COLUMN: usize = 2;

/// One player of a crosstable.
#[derive(Default)]
struct Entrant<'a> {
    name: &'a str,
    totals: Counts,
    /// The points that the player took from each opponent, by the opponent's name.
    points_against: HashMap<&'a str, f64>,
    /// The Sonneborn-Berger score: the sum of those points, each multiplied by that opponent's own score.
    tie_break: f64,
}

impl Entrant<'_> {
    fn score(&self) -> f64 {
        self.totals.standing().points()
    }
}

/// Returns the crosstable of the first `top` players. The records must be grouped by player and then by opponent.
pub(super) fn crosstable(stats: &GameStats, top: usize) -> String {
    let entrants = ranked_entrants(&stats.groups);
    let shown = &entrants[..top.min(entrants.len())];
    let mut rows = vec![header(shown.len())];
    for (place, entrant) in (1..).zip(shown) {
        rows.push(row(place, entrant, shown));
    }
    let mut text = format!("{}\n{}", stats.game.title(), lay_out(&rows, FIRST_NUMBER_COLUMN..usize::MAX));
    if shown.len() < entrants.len() {
        text += &format!("(the first {} of {} players; --top shows more)\n", shown.len(), entrants.len());
    }
    text
}

/// Returns the players in the order of their scores, then of their tie-breaks, and then of their names.
fn ranked_entrants(pairings: &[Group]) -> Vec<Entrant<'_>> {
    let mut by_name = BTreeMap::<&str, Entrant>::new();
    for pairing in pairings {
        let name = pairing.values[0].as_str();
        let opponent = pairing.values[1].as_str();
        let entrant = by_name.entry(name).or_insert_with(|| Entrant { name, ..Entrant::default() });
        entrant.totals.merge(&pairing.counts);
        entrant.points_against.insert(opponent, pairing.counts.standing().points());
    }

    let scores: HashMap<&str, f64> =
        by_name.values().map(|entrant| (entrant.name, entrant.score())).collect();
    let mut entrants = Vec::from_iter(by_name.into_values());
    for entrant in &mut entrants {
        // Every term is a whole number of quarters, so the sum is exact in any order.
        for (opponent, points) in &entrant.points_against {
            entrant.tie_break += points * scores.get(opponent).unwrap_or(&0.0);
        }
    }
    entrants.sort_by(|a, b| b.score().total_cmp(&a.score()).then(b.tie_break.total_cmp(&a.tie_break)));
    entrants
}

fn header(players: usize) -> Vec<String> {
    let mut header = vec![String::new(), "player".to_owned()];
    for place in 1..=players {
        header.push(place.to_string());
    }
    header.extend(["score", "games", "S-B"].map(str::to_owned));
    header
}

fn row(place: usize, entrant: &Entrant, opponents: &[Entrant]) -> Vec<String> {
    let mut row = vec![place.to_string(), key_cell(entrant.name)];
    for opponent in opponents {
        row.push(match entrant.points_against.get(opponent.name) {
            Some(&points) => with_halves(points),
            None if opponent.name == entrant.name => "x".to_owned(),
            None => ".".to_owned(),
        });
    }
    row.push(with_halves(entrant.score()));
    row.push(entrant.totals.records.to_string());
    row.push(format!("{:.2}", entrant.tie_break));
    row
}

/// Writes points as players do: `½`, `1`, `1½`.
fn with_halves(points: f64) -> String {
    if points == 0.5 { "½".to_owned() } else { points.to_string().replace(".5", "½") }
}
