//! Each player's points against each other player.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, Write};

use super::figures::key_cell;
use crate::ops::stats::{GameStats, Group, Placing, TieBreak};
use crate::table::TextColumns;

/// The most players in one crosstable. Its text grows as their square, and at this limit it takes 150 MB.
const MOST_PLAYERS: usize = 5000;

/// The place and the name stand to the left, and every later column to the right.
const FIRST_NUMBER_COLUMN: usize = 2;

type Row = Vec<Cow<'static, str>>;

/// One player of a crosstable.
struct Entrant<'a> {
    name: &'a str,
    placing: &'a Placing,
    /// The points that the player took from each opponent, by the opponent's name.
    points_against: HashMap<&'a str, f64>,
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
    /// Returns the table of the first `top` players. The records must be grouped by player and then by opponent,
    /// and ranked by Sonneborn-Berger.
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
        row.push(with_halves(entrant.placing.score).into());
        row.push(entrant.placing.records.to_string().into());
        let tie_break = entrant.placing.value_of(TieBreak::SonnebornBerger).unwrap_or(0.0);
        row.push(format!("{tie_break:.2}").into());
        row
    }
}

/// Returns the players in the order of their places, and then of their names.
fn ranked_entrants(pairings: &[Group]) -> Vec<Entrant<'_>> {
    let mut by_name = BTreeMap::<&str, Entrant>::new();
    for pairing in pairings {
        let Some(placing) = pairing.placing.as_deref() else { continue };
        let name = pairing.values[0].as_str();
        let opponent = pairing.values[1].as_str();
        let entrant =
            by_name.entry(name).or_insert_with(|| Entrant { name, placing, points_against: HashMap::new() });
        entrant.points_against.insert(opponent, pairing.counts.standing().points());
    }
    let mut entrants = Vec::from_iter(by_name.into_values());
    entrants.sort_by_key(|entrant| entrant.placing.place);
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
