//! The remarks on a tournament whose records are incomplete, or leave something open.

use std::collections::BTreeSet;

use super::cards::{Cards, UnknownRounds};
use super::ledger::{Ledger, Pairing};
use super::system::{Meetings, Opponents, System};
use super::tie_break::TieBreak;
use crate::model::Side;
use crate::ops::stats::remarks::{Remark, Remarks};
use crate::ops::stats::scored_record::Points;
use crate::text::{plural, quoted};

pub(super) fn remark_on(ledger: &Ledger, cards: &Cards, tie_breaks: &[TieBreak], remarks: &mut Remarks) {
    remark_on_games(ledger, tie_breaks, remarks);
    if ledger.names.iter().any(String::is_empty) {
        remarks.add(Remark::Unnamed, 1);
    }
    if let [first, second] = &ledger.events[..] {
        // A plain crosstable is also drawn of records that are no tournament.
        if tie_breaks == [TieBreak::PlainSonnebornBerger] {
            return;
        }
        let example = || format!("{} and {}", quoted(first.as_bytes()), quoted(second.as_bytes()));
        remarks.add_with_example(Remark::SeveralEvents, 1, example);
    }
    remark_on_empty_rounds(ledger, remarks);
    if cards.system == System::RoundRobin {
        remark_on_meetings(ledger, &Meetings::of(&cards.all), remarks);
        if tie_breaks.contains(&TieBreak::Buchholz) {
            remarks.add(Remark::BuchholzInRoundRobin, 1);
        }
    }
    let sums_scores =
        tie_breaks.contains(&TieBreak::Buchholz) || tie_breaks.contains(&TieBreak::SonnebornBerger);
    if (sums_scores && cards.system == System::Swiss) || tie_breaks.contains(&TieBreak::Brightwell) {
        remark_on_missed_rounds(ledger, cards, remarks);
    }
}

fn remark_on_games(ledger: &Ledger, tie_breaks: &[TieBreak], remarks: &mut Remarks) {
    let counts_discs = tie_breaks.iter().any(|tie_break| tie_break.needs_discs());
    for pairing in ledger.real_pairings() {
        let example = || quoted(ledger.describe(pairing).as_bytes());
        if pairing.points.is_none() {
            remarks.add_with_example(Remark::Unfinished, 1, example);
        } else if counts_discs && is_won_without_discs(pairing) {
            remarks.add_with_example(Remark::NoDiscCount, 1, example);
        }
    }
}

fn is_won_without_discs(pairing: &Pairing) -> bool {
    let Some(points) = pairing.points else { return false };
    let has_player_won = |side: Side| pairing.players[side].is_some() && points[side] == Points::One;
    pairing.discs.is_none() && (has_player_won(Side::White) || has_player_won(Side::Black))
}

/// Remarks on the rounds before the last that have no record. A record whose round is not known could be of any.
fn remark_on_empty_rounds(ledger: &Ledger, remarks: &mut Remarks) {
    let rounds: Option<BTreeSet<u32>> = ledger.pairings.iter().map(|pairing| pairing.round.known()).collect();
    let Some(mut rounds) = rounds else { return };
    rounds.remove(&0);
    let last = rounds.last().copied().unwrap_or(0);
    if let Some(first_empty) = (1..last).find(|round| !rounds.contains(round)) {
        let empty_rounds = u64::from(last) - rounds.len() as u64;
        remarks.add_with_example(Remark::EmptyRounds, empty_rounds, || first_empty.to_string());
    }
}

/// Remarks on the pairs of a round robin that met more or less often than most.
fn remark_on_meetings(ledger: &Ledger, meetings: &Meetings, remarks: &mut Remarks) {
    let usual = meetings.usual_count();
    let describe = |pair: Opponents, count: u64| {
        let first = ledger.quoted_name(pair.first);
        let second = ledger.quoted_name(pair.second);
        format!("{first} and {second} have {}, where most have {usual}", plural(count, "game"))
    };
    if let Some(pair) = meetings.first_pair_that_never_met() {
        remarks
            .add_with_example(Remark::TooFewMeetings, meetings.pairs_that_never_met(), || describe(pair, 0));
    }
    for (&pair, &count) in meetings.counts.iter().filter(|&(_, &count)| count != usual) {
        let remark = if count < usual { Remark::TooFewMeetings } else { Remark::TooManyMeetings };
        remarks.add_with_example(remark, 1, || describe(pair, count));
    }
}

/// Remarks on the rounds that were played without some player.
fn remark_on_missed_rounds(ledger: &Ledger, cards: &Cards, remarks: &mut Remarks) {
    // In a round robin of an odd number of players, everybody has a free round.
    let is_even = cards.all.iter().all(|card| card.entries.len() == cards.most_entries);
    match &cards.rounds {
        Ok(rounds) if cards.system == System::Swiss || !is_even => {
            for (player, card) in (0..).zip(&cards.all) {
                let is_missed = |&&round: &&u32| card.entries.iter().all(|entry| entry.round != Some(round));
                remarks.add_with_example(Remark::MissedRounds, cards.missed_rounds(card), || {
                    let round = rounds.iter().find(is_missed).unwrap_or(&0);
                    format!("round {round} of {}", ledger.quoted_name(player))
                });
            }
        }
        Err(why) if !is_even => remarks.add_with_example(Remark::UnknownRounds, 1, || explain(*why, ledger)),
        Ok(_) | Err(_) => {}
    }
}

fn explain(why: UnknownRounds, ledger: &Ledger) -> String {
    match why {
        UnknownRounds::Absent => "not every game has a Round".to_owned(),
        UnknownRounds::Unreadable => "some Round is not a number".to_owned(),
        UnknownRounds::Repeated { player, round } => {
            format!("{} has two games in round {round}", ledger.quoted_name(player))
        }
        UnknownRounds::OneGameEach => "no round has more than one game".to_owned(),
    }
}
