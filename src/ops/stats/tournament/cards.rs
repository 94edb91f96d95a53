//! Each player's card: what became of each of their rounds. All the cards together show the kind of tournament.

use std::fmt;

use super::ledger::{Ledger, Pairing, PlayerId};
use crate::facts::Fact;
use crate::games::othello::MAX_SCORE;
use crate::model::Side;
use crate::ops::stats::scored_record::Points;

/// The discs of a won bye whose record has none, as the pairing program Papp gives them.
const DISCS_OF_BYE: u8 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// Everybody meets everybody. A forfeit counts as a game, and a free round as nothing (C.07, article 15.2).
    RoundRobin,
    /// Any other tournament. A round that was not played counts as a game against a dummy (C.07, article 16).
    Swiss,
}

impl System {
    pub fn name(self) -> &'static str {
        match self {
            System::RoundRobin => "round robin",
            System::Swiss => "Swiss",
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Encounter {
    Game(PlayerId),
    /// One of the two players did not come, or neither did.
    Forfeit(PlayerId),
    Unfinished(PlayerId),
    Bye,
}

/// One record, from one player's side.
#[derive(Clone, Copy)]
pub(super) struct CardEntry {
    pub round: Option<u32>,
    pub encounter: Encounter,
    /// An unfinished game has given none.
    pub points: Points,
    pub discs: u8,
}

impl CardEntry {
    /// Says whether the player chose not to play: a forfeit that was lost, or a bye for less than a point (C.07, article 16.1.2).
    pub fn is_voluntarily_unplayed(&self) -> bool {
        matches!(self.encounter, Encounter::Forfeit(_) | Encounter::Bye) && self.points != Points::One
    }

    /// Returns the player who was to be met, whether or not there was a game.
    pub fn opponent(&self) -> Option<PlayerId> {
        match self.encounter {
            Encounter::Game(id) | Encounter::Forfeit(id) | Encounter::Unfinished(id) => Some(id),
            Encounter::Bye => None,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Card {
    /// The entries, in the order of their rounds.
    pub entries: Vec<CardEntry>,
    pub half_points: u64,
}

/// The reason why the `Round` tags do not show who missed a round.
#[derive(Clone, Copy)]
pub(super) enum UnknownRounds {
    Absent,
    Unreadable,
    Repeated,
    OneGameEach,
}

impl fmt::Display for UnknownRounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            UnknownRounds::Absent => "not every game has a Round",
            UnknownRounds::Unreadable => "some Round is not a number",
            UnknownRounds::Repeated => "somebody has two games in one round",
            UnknownRounds::OneGameEach => "no round has more than one game",
        })
    }
}

pub(super) struct Cards {
    /// A card for each [`PlayerId`].
    pub all: Vec<Card>,
    /// The numbers of the rounds that have a record, in rising order.
    pub rounds: Result<Vec<u32>, UnknownRounds>,
    /// The number of entries on the fullest card.
    pub most_entries: usize,
    pub system: System,
}

impl Cards {
    pub fn of(ledger: &Ledger) -> Cards {
        let mut all = vec![Card::default(); ledger.names.len()];
        for pairing in &ledger.pairings {
            for side in [Side::White, Side::Black] {
                let Some(id) = pairing.players[side] else { continue };
                let entry = entry_of(pairing, side);
                all[id as usize].entries.push(entry);
                all[id as usize].half_points += entry.points.halves();
            }
        }
        for card in &mut all {
            card.entries.sort_by_key(|entry| entry.round);
        }
        let rounds = rounds_of(ledger, &all);
        let system = system_of(&all, rounds.as_ref().map_or(0, Vec::len));
        let most_entries = all.iter().map(|card| card.entries.len()).max().unwrap_or(0);
        Cards { all, rounds, most_entries, system }
    }

    pub fn of_player(&self, id: PlayerId) -> &Card {
        &self.all[id as usize]
    }

    /// Returns the number of rounds. If the records do not tell, it is the most that any player has had.
    pub fn round_count(&self) -> u64 {
        self.rounds.as_ref().map_or(self.most_entries, Vec::len) as u64
    }

    /// Counts the rounds that are known to have been played without this player.
    pub fn missed_rounds(&self, card: &Card) -> u64 {
        self.rounds.as_ref().map_or(0, |rounds| rounds.len() - card.entries.len()) as u64
    }

    /// Returns the opponent, if an entry counts as a game against one.
    pub fn opponent_met(&self, entry: &CardEntry) -> Option<PlayerId> {
        match entry.encounter {
            Encounter::Game(id) => Some(id),
            Encounter::Forfeit(id) if self.system == System::RoundRobin => Some(id),
            Encounter::Forfeit(_) | Encounter::Unfinished(_) | Encounter::Bye => None,
        }
    }
}

fn entry_of(pairing: &Pairing, side: Side) -> CardEntry {
    let encounter = match pairing.players[side.other()] {
        None => Encounter::Bye,
        Some(id) if pairing.points.is_none() => Encounter::Unfinished(id),
        Some(id) if pairing.is_played => Encounter::Game(id),
        Some(id) => Encounter::Forfeit(id),
    };
    let points = pairing.points.map_or(Points::Zero, |of_each| of_each[side]);
    let discs = match (pairing.discs, points) {
        (Some(of_each), _) => of_each[side],
        (None, Points::One) if encounter == Encounter::Bye => DISCS_OF_BYE,
        (None, Points::One) => MAX_SCORE,
        (None, Points::Half) => MAX_SCORE / 2,
        (None, Points::Zero) => 0,
    };
    CardEntry { round: pairing.round.known(), encounter, points, discs }
}

fn rounds_of(ledger: &Ledger, cards: &[Card]) -> Result<Vec<u32>, UnknownRounds> {
    let mut rounds = Vec::new();
    for pairing in &ledger.pairings {
        match pairing.round {
            Fact::Known(number) => rounds.push(number),
            Fact::Absent => return Err(UnknownRounds::Absent),
            Fact::Unreadable => return Err(UnknownRounds::Unreadable),
        }
    }
    let repeats_a_round = |card: &Card| card.entries.windows(2).any(|two| two[0].round == two[1].round);
    if cards.iter().any(repeats_a_round) {
        return Err(UnknownRounds::Repeated);
    }
    rounds.sort_unstable();
    rounds.dedup();
    // Four players can play two games at once, so such a tag numbers the games and not the rounds.
    if rounds.len() == ledger.pairings.len() && cards.len() >= 4 {
        return Err(UnknownRounds::OneGameEach);
    }
    Ok(rounds)
}

/// Tells a round robin by its pairings, or, if some of its games are missing, by its having rounds enough and no bye.
fn system_of(cards: &[Card], known_rounds: usize) -> System {
    // Somebody with no finished game has not taken part, and may be no more than the title of a study's chapter.
    let is_finished = |entry: &CardEntry| !matches!(entry.encounter, Encounter::Unfinished(_));
    let takes_part = Vec::from_iter(cards.iter().map(|card| card.entries.iter().any(is_finished)));
    let players = Vec::from_iter((0..cards.len()).filter(|&id| takes_part[id]));
    let has_met_all = |&id: &usize| {
        let mut opponents = Vec::from_iter(cards[id].entries.iter().filter_map(CardEntry::opponent));
        opponents.retain(|&opponent| opponent as usize != id && takes_part[opponent as usize]);
        opponents.sort_unstable();
        opponents.dedup();
        opponents.len() + 1 == players.len()
    };
    let has_rounds_enough = known_rounds + 1 >= cards.len().next_multiple_of(2);
    let has_bye = cards.iter().flat_map(|card| &card.entries).any(|entry| entry.encounter == Encounter::Bye);
    if players.iter().all(has_met_all) || (has_rounds_enough && !has_bye) {
        System::RoundRobin
    } else {
        System::Swiss
    }
}
