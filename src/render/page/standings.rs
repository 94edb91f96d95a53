//! The standings of an event, ranked as `stats --crosstable` ranks them.

use serde::Serialize;

use super::occasion::Occasion;
use crate::games::{players, with_game};
use crate::model::tag;
use crate::ops::identity::{DigestSet, Identity, Orientation, PlayerMatch};
use crate::ops::stats::{CardEntry, Encounter, GameStats, Group, GroupKey, Placing, Stats, TieBreak, Totals};
use crate::read::OwnedRecord;
use crate::render::stats::{
    SIGNS_EXPLAINED, has_sign, place_cell, results_cell, tie_break_cell, with_halves,
};
use crate::text::counted;

/// With more players than this, the standings have no column for each opponent.
const MOST_IN_CROSSTABLE: usize = 30;

const TIE_BREAK: TieBreak = TieBreak::PlainSonnebornBerger;

#[derive(Default, Serialize)]
pub struct Standings {
    /// A table for each game for two that the event has.
    tables: Vec<Table>,
    footnotes: Vec<String>,
    /// The number of records that repeat an earlier one.
    #[serde(skip)]
    pub repeated: u64,
}

#[derive(Serialize)]
struct Table {
    game: &'static str,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    place: String,
    name: String,
    score: String,
    games: u64,
    /// The wins, the draws and the losses: `+3 =1 -0`.
    results: String,
    #[serde(rename = "tieBreak")]
    tie_break: String,
    /// In a crosstable, the points against each player, in the order of the rows.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    against: Vec<String>,
}

/// Counts the records of one event.
pub struct StandingsCounter {
    stats: Stats,
    totals: Totals,
    occasion: Occasion,
    identity: Identity,
    seen: DigestSet,
    records: u64,
    repeated: u64,
}

impl StandingsCounter {
    pub fn new() -> StandingsCounter {
        StandingsCounter {
            stats: Stats { tie_breaks: vec![TIE_BREAK], ..Stats::by(vec![GroupKey::Player], 0) },
            totals: Totals::default(),
            occasion: Occasion::default(),
            identity: Identity {
                tags: vec![tag::ROUND.to_owned()],
                players: PlayerMatch::Compared,
                orientation: Orientation::Compared,
            },
            seen: DigestSet::default(),
            records: 0,
            repeated: 0,
        }
    }

    pub fn add_all(&mut self, records: &[OwnedRecord]) {
        for record in records {
            self.add(record);
        }
    }

    fn add(&mut self, record: &OwnedRecord) {
        with_game!(record.game(), G => self.stats.count(&record.as_game::<G>(), &mut self.totals));
        let digest =
            with_game!(record.game(), G => self.identity.digest(&record.as_game::<G>(), &mut Vec::new()));
        self.repeated += u64::from(!self.seen.insert(digest));
        self.occasion.add(record.view());
        self.records += 1;
    }

    /// Returns the standings. A single game has none.
    pub fn finish(self) -> Standings {
        let mut games = self.totals.into_games(&self.stats);
        games.retain(|stats| {
            self.records > 1 && players(stats.game).sides().is_some() && stats.groups.len() > 1
        });
        if games.is_empty() {
            return Standings::default();
        }

        let mut footnotes =
            vec!["Players are ranked by score, and then by Sonneborn-Berger (S-B).".to_owned()];
        if self.occasion.has_several_places() {
            footnotes.push(
                "The games were played in several places, so they may be of several tournaments.".to_owned(),
            );
        }
        if self.repeated > 0 {
            footnotes.push(format!(
                "Games that stand twice count twice: here, {}.",
                counted(self.repeated, "game")
            ));
        }
        let mut tables = Vec::new();
        for stats in &games {
            let entrants = ranked_entrants(stats);
            footnotes.extend(footnotes_on(&entrants));
            footnotes.extend(stats.notes.iter().map(|note| format!("Note: {note}.")));
            let rows = entrants.iter().map(|entrant| entrant.row(&entrants)).collect();
            tables.push(Table { game: stats.game.title(), rows });
        }
        Standings { tables, footnotes, repeated: self.repeated }
    }
}

struct Entrant<'a> {
    group: &'a Group,
    placing: &'a Placing,
}

fn ranked_entrants(stats: &GameStats) -> Vec<Entrant<'_>> {
    let placed =
        stats.groups.iter().filter_map(|group| Some(Entrant { group, placing: group.placing.as_deref()? }));
    let mut entrants = Vec::from_iter(placed);
    entrants.sort_by_key(|entrant| (entrant.placing.place, &entrant.group.values));
    entrants
}

/// Explains the things in a table that are not plain results of games.
fn footnotes_on(entrants: &[Entrant]) -> Vec<String> {
    let entries = || entrants.iter().flat_map(|entrant| &entrant.placing.entries);
    let mut footnotes = Vec::new();
    if entrants.len() <= MOST_IN_CROSSTABLE && entries().any(has_sign) {
        footnotes.push(format!("{SIGNS_EXPLAINED}."));
    }
    if entries().any(|entry| entry.encounter == Encounter::Bye) {
        footnotes.push("The scores include the points of byes.".to_owned());
    }
    footnotes
}

impl Entrant<'_> {
    fn row(&self, everybody: &[Entrant]) -> Row {
        let Entrant { group, placing } = self;
        let standing = group.counts.standing();
        let opponents = if everybody.len() <= MOST_IN_CROSSTABLE { everybody } else { &[] };
        Row {
            place: place_cell(placing),
            name: group.values[0].clone(),
            score: with_halves(placing.score),
            games: placing.records,
            results: format!("+{} ={} -{}", standing.wins, standing.draws, standing.losses),
            tie_break: tie_break_cell(placing, TIE_BREAK).unwrap_or_default(),
            against: opponents.iter().map(|opponent| self.points_against(opponent)).collect(),
        }
    }

    fn points_against(&self, opponent: &Entrant) -> String {
        let is_against = |entry: &&CardEntry| entry.opponent() == Some(opponent.placing.id);
        results_cell(&Vec::from_iter(self.placing.entries.iter().filter(is_against).copied()))
    }
}
