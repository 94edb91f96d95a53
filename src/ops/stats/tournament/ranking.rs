//! The places of the players, and the remarks on how they came about.

use foldhash::HashMap;

use super::cards::{Cards, System};
use super::ledger::{Ledger, Pairing, PlayerId};
use super::tie_break::TieBreak;
use super::{direct, sums};
use crate::model::Side;
use crate::ops::stats::remarks::{Remark, Remarks};
use crate::ops::stats::scored_record::Points;
use crate::text::quoted;

/// One player's place in a tournament.
#[derive(Clone, Debug)]
pub struct Placing {
    /// The first place is 1. Players who are still tied all have the best of their places.
    pub place: u64,
    /// The number of other players in the same place.
    pub tied_with: u64,
    pub system: System,
    pub records: u64,
    pub score: f64,
    values: Vec<(TieBreak, f64)>,
}

impl Placing {
    /// Returns the value of a tie-break, if it was asked for and applies to the game.
    pub fn value_of(&self, tie_break: TieBreak) -> Option<f64> {
        self.values.iter().find(|(known, _)| *known == tie_break).map(|&(_, value)| value)
    }
}

impl Ledger {
    /// Ranks the players by their scores, and then by each tie-break in turn. Returns their places by their names.
    pub(in crate::ops::stats) fn placings(
        self,
        asked: &[TieBreak],
        remarks: &mut Remarks,
    ) -> HashMap<String, Placing> {
        if self.pairings.is_empty() {
            return HashMap::default();
        }
        let mut tie_breaks = asked.to_vec();
        tie_breaks.retain(|tie_break| self.has_discs || !tie_break.needs_discs());
        let cards = Cards::of(&self);
        self.remark_on_games(&tie_breaks, remarks);
        self.remark_on_rounds(&cards, &tie_breaks, remarks);

        let scores = Vec::from_iter(cards.all.iter().map(|card| card.half_points as f64 / 2.0));
        let everybody = Vec::from_iter(0..scores.len() as PlayerId);
        let mut groups = split_by_values(vec![everybody], &scores);
        let mut columns = Vec::new();
        for &tie_break in &tie_breaks {
            columns.push((tie_break, apply(tie_break, &cards, &mut groups)));
        }

        let mut names = self.names;
        let mut placings = HashMap::default();
        for group in groups {
            let place = placings.len() as u64 + 1;
            for id in group.iter().map(|&id| id as usize) {
                let placing = Placing {
                    place,
                    tied_with: group.len() as u64 - 1,
                    system: cards.system,
                    records: cards.all[id].entries.len() as u64,
                    score: scores[id],
                    values: columns.iter().map(|(tie_break, values)| (*tie_break, values[id])).collect(),
                };
                placings.insert(std::mem::take(&mut names[id]), placing);
            }
        }
        placings
    }

    fn remark_on_games(&self, tie_breaks: &[TieBreak], remarks: &mut Remarks) {
        if let [first, second] = &self.events[..] {
            let example = || format!("{} and {}", quoted(first.as_bytes()), quoted(second.as_bytes()));
            remarks.add_with_example(Remark::SeveralEvents, 1, example);
        }
        remarks.add(Remark::Unnamed, self.names.iter().any(String::is_empty).into());
        let counts_discs = tie_breaks.iter().any(|tie_break| tie_break.needs_discs());
        for pairing in &self.pairings {
            let example = || quoted(self.describe(pairing).as_bytes());
            if pairing.points.is_none() {
                remarks.add_with_example(Remark::Unfinished, 1, example);
            } else if counts_discs && is_won_without_discs(pairing) {
                remarks.add_with_example(Remark::NoDiscCount, 1, example);
            }
        }
    }

    fn remark_on_rounds(&self, cards: &Cards, tie_breaks: &[TieBreak], remarks: &mut Remarks) {
        let is_swiss = cards.system == System::Swiss;
        let has_buchholz = tie_breaks.contains(&TieBreak::Buchholz);
        remarks.add(Remark::BuchholzInRoundRobin, (has_buchholz && !is_swiss).into());

        let has_dummies = is_swiss && (has_buchholz || tie_breaks.contains(&TieBreak::SonnebornBerger));
        if !has_dummies && !tie_breaks.contains(&TieBreak::Brightwell) {
            return;
        }
        // In a round robin of an odd number of players, everybody has a free round.
        let is_even = cards.all.iter().all(|card| card.entries.len() == cards.most_entries);
        match &cards.rounds {
            Ok(rounds) if is_swiss || !is_even => {
                for (card, name) in cards.all.iter().zip(&self.names) {
                    let is_missed =
                        |&&round: &&u32| card.entries.iter().all(|entry| entry.round != Some(round));
                    remarks.add_with_example(Remark::MissedRounds, cards.missed_rounds(card), || {
                        let round = rounds.iter().find(is_missed).unwrap_or(&0);
                        format!("round {round} of {}", quoted(name.as_bytes()))
                    });
                }
            }
            Err(why) if !is_even => remarks.add_with_example(Remark::UnknownRounds, 1, || why.to_string()),
            Ok(_) | Err(_) => {}
        }
    }
}

fn is_won_without_discs(pairing: &Pairing) -> bool {
    let has_player_won = |side: Side| {
        pairing.players[side].is_some() && pairing.points.is_some_and(|points| points[side] == Points::One)
    };
    pairing.discs.is_none() && (has_player_won(Side::White) || has_player_won(Side::Black))
}

/// Splits the groups of tied players by a tie-break, and returns its value for each player.
fn apply(tie_break: TieBreak, cards: &Cards, groups: &mut Vec<Vec<PlayerId>>) -> Vec<f64> {
    let tied_groups = std::mem::take(groups);
    let values = match tie_break {
        TieBreak::Buchholz => sums::buchholz(cards),
        TieBreak::SonnebornBerger => sums::sonneborn_berger(cards),
        TieBreak::Wins => sums::wins(cards),
        TieBreak::Discs => sums::discs(cards),
        TieBreak::Brightwell => sums::brightwell(cards),
        TieBreak::Direct => {
            let mut values = vec![0.0; cards.all.len()];
            for tied in tied_groups {
                groups.extend(direct::split(cards, tied, &mut values));
            }
            return values;
        }
    };
    *groups = split_by_values(tied_groups, &values);
    values
}

/// Splits each group into those of its players who have equal values, the highest first.
/// Every value is a whole number of quarters, so it is exact.
fn split_by_values(groups: Vec<Vec<PlayerId>>, values: &[f64]) -> Vec<Vec<PlayerId>> {
    let value = |&id: &PlayerId| values[id as usize];
    let mut parts = Vec::new();
    for mut group in groups {
        group.sort_by(|a, b| value(b).total_cmp(&value(a)));
        parts.extend(group.chunk_by(|a, b| value(a) == value(b)).map(<[PlayerId]>::to_vec));
    }
    parts
}
