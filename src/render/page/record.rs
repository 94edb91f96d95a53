//! One record as the page's script reads it. Whatever is empty is left out.

use serde::Serialize;

use super::artwork::Artwork;
use super::download::Download;
use super::moves::PageMoves;
use super::occasion::place_of;
use super::outcome::WordedOutcome;
use crate::facts::DateReading;
use crate::games::GameKind;
use crate::model::{Side, View, tag};
use crate::ops::analysis::RecordedVerdicts;
use crate::read::OwnedRecord;
use crate::render::heading::{Participant, known_part_of_date};
use crate::render::shown::ShownRecord;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageRecord {
    /// The title of a variant of chess.
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<&'static str>,
    /// The title of the game, unless that is chess.
    #[serde(skip_serializing_if = "Option::is_none")]
    game: Option<&'static str>,
    /// The players, in the order that they first move.
    players: Vec<PagePlayer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    round: Option<String>,
    /// The opening that kifu finds, after its ECO code.
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
    /// The record's own ECO code, if that is another.
    #[serde(skip_serializing_if = "Option::is_none")]
    recorded_eco: Option<String>,
    #[serde(flatten)]
    outcome: WordedOutcome,
    /// The error that stops the main line.
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    #[serde(flatten)]
    moves: PageMoves,
    #[serde(flatten)]
    download: Option<Download>,
}

#[derive(Serialize)]
struct PagePlayer {
    #[serde(skip_serializing_if = "Option::is_none")]
    side: Option<&'static str>,
    #[serde(skip_serializing_if = "String::is_empty")]
    name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    rating: String,
}

impl PageRecord {
    /// Draws a record, and adds to `artwork` all that it needs.
    pub fn of(record: &OwnedRecord, artwork: &mut Artwork) -> PageRecord {
        let shown = ShownRecord::of(record);
        let ShownRecord { heading, tree, fault, .. } = &shown;
        let game = record.game();
        let view = record.view();
        let known_tag = |name| view.known_tag(name).map(String::from);
        let opening = heading.opening.map(|name| match heading.eco {
            Some(eco) => format!("{eco} {name}"),
            None => name.to_owned(),
        });
        PageRecord {
            variant: (game != game.base()).then(|| game.title()),
            game: (game.base() != GameKind::Chess).then(|| game.title()),
            players: heading.participants.iter().map(PagePlayer::of).collect(),
            event: known_tag(tag::EVENT),
            place: place_of(view),
            date: shown_date(view),
            // A dash says that the game was in no round.
            round: known_tag(tag::ROUND).filter(|round| round != "-"),
            opening,
            recorded_eco: known_tag(tag::ECO).filter(|eco| heading.eco != Some(eco)),
            outcome: WordedOutcome::of(record, tree.position(tree.end()).ending()),
            fault: fault.as_ref().map(|fault| fault.message().to_owned()),
            moves: PageMoves::of(&shown, &RecordedVerdicts::of(record, tree), artwork),
            download: if fault.is_none() { Download::of(record) } else { None },
        }
    }

    /// Returns the names of the players that have one.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.players.iter().map(|player| player.name.as_str()).filter(|name| !name.is_empty())
    }
}

impl PagePlayer {
    fn of(participant: &Participant) -> PagePlayer {
        PagePlayer {
            side: participant.side.map(Side::title),
            name: participant.name.clone(),
            rating: participant.rating.clone(),
        }
    }
}

/// Spells a date as PGN does, so that one search finds it in any record. One that is not certain stays as it is written.
fn shown_date(record: View) -> Option<String> {
    let spelt = match DateReading::of(record).known().and_then(DateReading::whole) {
        Some(date) => date.to_string(),
        None => record.date()?.into_owned(),
    };
    Some(known_part_of_date(&spelt))
}
