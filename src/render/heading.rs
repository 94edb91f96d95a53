//! Who played a record, where, and how it ended.

use crate::games::Game;
use crate::model::{Outcome, tag};
use crate::read::RecordRef;

/// A record's players, event and result. Any part may be empty.
#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub players: String,
    /// The event and the date.
    pub occasion: String,
    pub result: String,
    /// It is looked up only for a record that is shown in full.
    pub opening: Option<&'static str>,
}

impl Heading {
    pub fn of<G: Game>(record: &RecordRef<G>) -> Heading {
        let known = |name: &str| record.view.known_tag(name);
        let players = match G::PLAYERS.sides().map(|sides| sides.map(|side| (side, known(side.title())))) {
            Some([(_, None), (_, None)]) => String::new(),
            Some(named) => named
                .map(|(side, name)| format!("{} ({})", name.unwrap_or("?".into()), side.title()))
                .join(" - "),
            None => known(tag::PLAYER).unwrap_or_default().into_owned(),
        };
        let date = known(tag::DATE).map(|date| date.replace(".??", "").into());
        let occasion = [known(tag::EVENT), date].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let outcome = record.replay.outcome;
        Heading {
            opening: None,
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
