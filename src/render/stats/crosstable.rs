//! Each player's points against each other player.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use super::figures::key_cell;
use crate::ops::stats::{Counts, GameStats, Group};
use crate::table::TextColumns;

/// The most players in one crosstable. Its text grows as their square, and at this limit it takes 150 MB.
const MOST_PLAYERS: usize = 5000;

/// The place and the name stand to the left, and every later column to the right.
const FIRST_NUMBER_COLUMN: usize = 2;

type Row = Vec<Cow<'static, str>>;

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

/// The crosstable of one game. Its rows are made one at a time, because together they may be very large.
pub(super) struct Crosstable<'a> {
    title: &'a str,
    shown: Vec<Entrant<'a>>,
    /// The index in `shown` of each player there, by name.
    indexes: HashMap<&'a str, usize>,
    /// The number of players, shown or not.
    players: usize,
}

impl<'a> Crosstable<'a> {
    /// Returns the table of the first `top` players. The records must be grouped by player and then by opponent.
    pub(super) fn new(stats: &'a GameStats, top: usize) -> io::Result<Crosstable<'a>> {
        let mut shown = ranked_entrants(&stats.groups);
        let players = shown.len();
        shown.truncate(top);
        if shown.len() > MOST_PLAYERS {
            return Err(io::Error::other(format!(
                "a crosstable shows up to {MOST_PLAYERS} players, and this one has {players}: \
                 give a smaller --top, or --format csv for a row for each pairing"
            )));
        }
        let indexes = shown.iter().enumerate().map(|(index, entrant)| (entrant.name, index)).collect();
        Ok(Crosstable { title: stats.game.title(), shown, indexes, players })
    }

    pub(super) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut columns = TextColumns::new(FIRST_NUMBER_COLUMN..usize::MAX);
        for row in self.rows() {
            columns.make_room_for(&row);
        }
        writeln!(out, "{}", self.title)?;
        let mut line = String::new();
        for row in self.rows() {
            line.clear();
            columns.push_line(&row, &mut line);
            out.write_all(line.as_bytes())?;
        }
        if self.shown.len() < self.players {
            writeln!(out, "(the first {} of {} players; --top shows more)", self.shown.len(), self.players)?;
        }
        Ok(())
    }

    fn rows(&self) -> impl Iterator<Item = Row> {
        let players = (0..self.shown.len()).map(|index| self.row(index));
        std::iter::once(header(self.shown.len())).chain(players)
    }

    fn row(&self, index: usize) -> Row {
        let entrant = &self.shown[index];
        let mut row: Row = vec![(index + 1).to_string().into(), key_cell(entrant.name).into()];
        row.resize(FIRST_NUMBER_COLUMN + self.shown.len(), ".".into());
        row[FIRST_NUMBER_COLUMN + index] = "x".into();
        for (opponent, &points) in &entrant.points_against {
            if let Some(column) = self.indexes.get(opponent) {
                row[FIRST_NUMBER_COLUMN + column] = with_halves(points).into();
            }
        }
        row.push(with_halves(entrant.score()).into());
        row.push(entrant.totals.records.to_string().into());
        row.push(format!("{:.2}", entrant.tie_break).into());
        row
    }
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

fn header(players: usize) -> Row {
    let mut header: Row = vec!["".into(), "player".into()];
    for place in 1..=players {
        header.push(place.to_string().into());
    }
    header.extend(["score", "games", "S-B"].map(Cow::from));
    header
}

/// Writes points as players do: `½`, `1`, `1½`.
fn with_halves(points: f64) -> String {
    if points == 0.5 { "½".to_owned() } else { points.to_string().replace(".5", "½") }
}
