//! Who played a record, where, and how it ended.

use crate::facts::{PlayerName, Rating};
use crate::games::Game;
use crate::model::{Outcome, Side, tag};
use crate::read::RecordRef;

/// One of a record's players, as far as it says.
#[derive(Clone, Debug, Default)]
pub struct Participant {
    /// `None` in a game for one.
    pub side: Option<Side>,
    pub name: String,
    pub rating: String,
}

/// A record's players, event and result. Any part may be empty.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    /// In the order that they first move.
    pub participants: Vec<Participant>,
    /// Their names on one line.
    pub players: String,
    /// The event and the date.
    pub occasion: String,
    pub result: String,
    /// It is looked up only for a record that is shown in full.
    pub opening: Option<&'static str>,
    /// The first of its tags that are known. They too are kept only then.
    pub tags: Vec<(String, String)>,
}

impl Heading {
    pub fn of<G: Game>(record: &RecordRef<G>) -> Heading {
        let known = |name: &str| record.view.known_tag(name);
        let player = |seat| PlayerName::of(record.view, seat).map(PlayerName::into_text);
        let players = match G::PLAYERS.sides().map(|sides| sides.map(|side| (side, player(Some(side))))) {
            Some([(_, None), (_, None)]) => String::new(),
            Some(named) => named
                .map(|(side, name)| format!("{} ({})", name.unwrap_or("?".into()), side.title()))
                .join(" - "),
            None => player(None).unwrap_or_default().into_owned(),
        };
        let date = known(tag::DATE).map(|date| date.replace(".??", "").into());
        let occasion = [known(tag::EVENT), date].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let outcome = record.replay.outcome;
        let participant = |side: Option<Side>| Participant {
            side,
            name: player(side).unwrap_or_default().into_owned(),
            rating: side
                .and_then(|side| Rating::of(record.view, side))
                .map(|rating| rating.to_string())
                .unwrap_or_default(),
        };
        Heading {
            opening: None,
            tags: Vec::new(),
            participants: G::PLAYERS.each().into_iter().map(participant).collect(),
            players,
            occasion,
            result: if outcome == Outcome::default() { String::new() } else { outcome.describe() },
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = &str> {
        [&self.players, &self.occasion, &self.result]
            .into_iter()
            .map(String::as_str)
            .filter(|part| !part.is_empty())
    }
}
