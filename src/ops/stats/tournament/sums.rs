//! The tie-breaks that are sums over a player's rounds. Each function gives a value for every card.

use super::cards::{Card, CardEntry, Cards, Encounter};
use super::system::System;
use crate::games::othello::MAX_SCORE;
use crate::ops::stats::scored_record::Points;

/// In the Brightwell quotient, each point of an opponent is worth this many discs.
const BRIGHTWELL_CONSTANT: u64 = 6;

/// One round of a player, as Buchholz and Sonneborn-Berger take it. Both scores are in half points.
struct Term {
    score_of_opponent: u64,
    result: u64,
}

/// Adds up the opponents' scores (C.07, article 8.1).
pub(super) fn buchholz(cards: &Cards) -> Vec<f64> {
    sum_terms(cards, |term| term.score_of_opponent as f64 / 2.0)
}

/// Adds up the opponents' scores, each multiplied by the points taken from that opponent (C.07, article 9.1).
pub(super) fn sonneborn_berger(cards: &Cards) -> Vec<f64> {
    sum_terms(cards, |term| (term.score_of_opponent * term.result) as f64 / 4.0)
}

/// Works out Sonneborn-Berger from the scores and results as a crosstable shows them, so a bye adds nothing.
pub(super) fn plain_sonneborn_berger(cards: &Cards) -> Vec<f64> {
    let quarters = |entry: &CardEntry| {
        let opponent = cards.of_player(entry.opponent()?);
        Some(entry.points.halves() * opponent.shown_half_points())
    };
    let sum_of = |card: &Card| card.entries.iter().filter_map(quarters).sum::<u64>() as f64 / 4.0;
    cards.all.iter().map(sum_of).collect()
}

/// Counts the rounds that gave a full point, with or without a game (C.07, article 7.1).
pub(super) fn wins(cards: &Cards) -> Vec<f64> {
    let wins_of =
        |card: &Card| card.entries.iter().filter(|entry| entry.points == Points::One).count() as f64;
    cards.all.iter().map(wins_of).collect()
}

pub(super) fn discs(cards: &Cards) -> Vec<f64> {
    cards.all.iter().map(|card| card.entries.iter().map(|entry| f64::from(entry.discs)).sum()).collect()
}

/// Adds up the discs, and the opponents' scores times the constant.
///
/// A bye, a missed round and a game against somebody who withdrew each count as a draw against oneself.
pub(super) fn brightwell(cards: &Cards) -> Vec<f64> {
    let worth =
        |discs: u8, opponent: &Card| u64::from(discs) + BRIGHTWELL_CONSTANT * opponent.half_points / 2;
    let withdrew = Vec::from_iter(cards.all.iter().map(|card| has_withdrawn(cards, card)));
    let mut quotients = Vec::new();
    for card in &cards.all {
        let draw_against_self = worth(MAX_SCORE / 2, card);
        let mut quotient = cards.missed_rounds(card) * draw_against_self;
        for entry in &card.entries {
            quotient += match entry.encounter {
                Encounter::Game(id) | Encounter::Forfeit(id) if !withdrew[id as usize] => {
                    worth(entry.discs, cards.of_player(id))
                }
                Encounter::Game(_) | Encounter::Forfeit(_) | Encounter::Bye => draw_against_self,
                Encounter::Unfinished(_) => 0,
            };
        }
        quotients.push(quotient as f64);
    }
    quotients
}

/// Says whether a player was gone by the last round. One who only has that round free has as many games as any other.
fn has_withdrawn(cards: &Cards, card: &Card) -> bool {
    let (Ok(rounds), Some(last)) = (&cards.rounds, card.entries.last()) else { return false };
    if rounds.last().copied() == last.round {
        last.encounter == Encounter::Bye && last.points == Points::Zero
    } else {
        card.entries.len() < cards.most_entries
    }
}

fn sum_terms(cards: &Cards, worth: fn(Term) -> f64) -> Vec<f64> {
    let adjusted = Vec::from_iter(cards.all.iter().map(|card| adjusted_score(cards, card)));
    let all_draws = cards.round_count() * Points::Half.halves();
    let mut sums = Vec::new();
    for card in &cards.all {
        // A round that was not played is a game against a dummy, who has the player's own score up to a limit (C.07, article 16.4).
        let dummy = |limit: u64| (cards.system == System::Swiss).then_some(card.half_points.min(limit));
        let mut sum = 0.0;
        for entry in &card.entries {
            let score = match (cards.opponent_met(entry), entry.encounter) {
                (Some(id), _) => Some(adjusted[id as usize]),
                (None, Encounter::Forfeit(id)) => dummy(adjusted[id as usize]),
                (None, Encounter::Bye) => dummy(all_draws),
                (None, Encounter::Game(_) | Encounter::Unfinished(_)) => None,
            };
            if let Some(score_of_opponent) = score {
                sum += worth(Term { score_of_opponent, result: entry.points.halves() });
            }
        }
        if let Some(score_of_opponent) = dummy(all_draws) {
            sum += cards.missed_rounds(card) as f64 * worth(Term { score_of_opponent, result: 0 });
        }
        sums.push(sum);
    }
    sums
}

/// Returns a player's half points as the opponents' tie-breaks count them.
///
/// In a Swiss, each bye or missed round after the last one that the player came for counts as a draw (C.07, article 16.3).
fn adjusted_score(cards: &Cards, card: &Card) -> u64 {
    let (System::Swiss, Ok(rounds)) = (cards.system, &cards.rounds) else { return card.half_points };
    let last_present = card.entries.iter().rposition(|entry| !entry.is_voluntarily_unplayed());
    let (until_then, later) = card.entries.split_at(last_present.map_or(0, |index| index + 1));
    let last_round = until_then.last().and_then(|entry| entry.round);
    let later_rounds = rounds.len() - rounds.partition_point(|&round| Some(round) <= last_round);

    // A forfeit stays as it is, while a bye's own points give way to the draw.
    let (byes, forfeits): (Vec<&CardEntry>, _) =
        later.iter().partition(|entry| entry.encounter == Encounter::Bye);
    let draws = (later_rounds - forfeits.len()) as u64;
    let of_byes: u64 = byes.iter().map(|bye| bye.points.halves()).sum();
    card.half_points - of_byes + draws * Points::Half.halves()
}
