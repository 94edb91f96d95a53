//! The games of one tournament, each in a few bytes.

use foldhash::HashMap;

use crate::facts::{Fact, Round, composed};
use crate::games::GameKind;
use crate::games::othello::MAX_SCORE;
use crate::model::{Winner, tag};
use crate::ops::stats::by_side::BySide;
use crate::ops::stats::scored_record::{Points, ScoredRecord};
use crate::text::quoted;

/// A player's index among the names of a [`Ledger`].
pub type PlayerId = u32;

/// One game, forfeit or bye.
#[derive(Clone, Copy)]
pub(super) struct Pairing {
    /// The side of a bye has no player.
    pub players: BySide<Option<PlayerId>>,
    pub round: Fact<u32>,
    /// A game that is not finished has no points.
    pub points: Option<BySide<Points>>,
    /// The discs, with the empty squares given to the winner, if the record tells them.
    pub discs: Option<BySide<u8>>,
    pub is_played: bool,
}

impl Pairing {
    pub fn is_against_self(&self) -> bool {
        self.players.white == self.players.black
    }
}

#[derive(Default)]
pub struct Ledger {
    pub(super) names: Vec<String>,
    ids: HashMap<String, PlayerId>,
    pub(super) pairings: Vec<Pairing>,
    /// The first two events that the records name. A second one shows that they are no one tournament.
    pub(super) events: Vec<String>,
    /// Whether the game is Othello.
    pub(super) has_discs: bool,
}

impl Ledger {
    pub(in crate::ops::stats) fn add(&mut self, game: GameKind, scored: &ScoredRecord) {
        self.has_discs = game == GameKind::Othello;
        if let Some(event) = scored.record.known_tag(tag::EVENT) {
            self.add_event(&composed(event));
        }
        let players = BySide::new(|side| (scored.bye != Some(side)).then(|| self.id_of(&scored.name(side))));
        // A bye with no result is one for no points.
        let of_bye = scored.bye.map(|_| BySide::new(|_| Points::Zero));
        self.pairings.push(Pairing {
            players,
            round: Round::of(scored.record).map(|round| round.number),
            points: scored.points.or(of_bye),
            discs: discs_of(scored),
            is_played: scored.is_played,
        });
    }

    /// Adds the games of later records.
    pub fn merge(&mut self, later: Ledger) {
        self.has_discs |= later.has_discs;
        for event in &later.events {
            self.add_event(event);
        }
        let new_ids = Vec::from_iter(later.names.iter().map(|name| self.id_of(name)));
        for pairing in later.pairings {
            let players = pairing.players.map(|player| player.map(|id| new_ids[id as usize]));
            self.pairings.push(Pairing { players, ..pairing });
        }
    }

    fn add_event(&mut self, event: &str) {
        if self.events.len() < 2 && !self.events.iter().any(|known| known == event) {
            self.events.push(event.to_owned());
        }
    }

    fn id_of(&mut self, name: &str) -> PlayerId {
        if let Some(&id) = self.ids.get(name) {
            return id;
        }
        let id = self.names.len() as PlayerId;
        self.names.push(name.to_owned());
        self.ids.insert(name.to_owned(), id);
        id
    }

    /// Returns the pairings that count for the tie-breaks.
    pub(super) fn real_pairings(&self) -> impl Iterator<Item = &Pairing> {
        self.pairings.iter().filter(|pairing| !pairing.is_against_self())
    }

    /// Returns a player's name in quotes, for a note.
    pub(super) fn quoted_name(&self, id: PlayerId) -> String {
        quoted(self.names[id as usize].as_bytes())
    }

    /// Names both sides of a pairing, for a note.
    pub(super) fn describe(&self, pairing: &Pairing) -> String {
        let BySide { white, black } =
            pairing.players.map(|player| player.map_or("bye", |id| &self.names[id as usize]));
        if self.has_discs { format!("{black} - {white}") } else { format!("{white} - {black}") }
    }
}

/// Returns the discs of each side, from the score or else from the margin. The empty squares go to the winner.
fn discs_of(scored: &ScoredRecord) -> Option<BySide<u8>> {
    let outcome = scored.outcome;
    let black = match (outcome.winner, outcome.discs()) {
        (Winner::None, _) => return None,
        (Winner::Draw, Some(_)) => MAX_SCORE / 2,
        (Winner::Black, Some((_, white))) => MAX_SCORE.saturating_sub(white),
        (Winner::White, Some((black, _))) => black.min(MAX_SCORE),
        (_, None) => discs_of_black(outcome.margin?),
    };
    Some(BySide { white: MAX_SCORE - black, black })
}

/// Returns Black's discs on a full board where Black leads by this margin.
fn discs_of_black(margin: i32) -> u8 {
    let all = i32::from(MAX_SCORE);
    let margin = margin.clamp(-all, all);
    // An odd margin leaves an empty square, which the winner gets.
    let even_margin = margin + margin % 2;
    ((all + even_margin) / 2) as u8
}
