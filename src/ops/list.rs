//! A row for each record.

use serde_json::Value;

use crate::games::Game;
use crate::model::{Detail, tag};
use crate::read::RecordRef;
use crate::run::Job;

pub struct Listing {
    /// The tags that get columns after the usual ones.
    pub tags: Vec<String>,
}

impl Listing {
    pub const COLUMNS: [&str; 14] = [
        "file",
        "record",
        "game",
        "white",
        "black",
        "winner",
        "date",
        "event",
        "moves",
        "eco",
        "opening_name",
        "white_score",
        "black_score",
        "score",
    ];
}

impl Job for Listing {
    type State = ();
    type Output = Vec<Vec<Value>>;

    fn detail(&self) -> Detail {
        Detail::Tags
    }

    fn process<G: Game>(
        &self,
        (): &mut (),
        record: &RecordRef<G>,
        rows: &mut Self::Output,
    ) -> Result<(), String> {
        let (view, outcome, opening) = (record.view, record.replay.outcome, G::opening(&record.replay.line));
        let usual: [Value; 14] = [
            (*record.place.source.name).into(),
            record.place.number.into(),
            record.game().name().into(),
            view.known_tag(tag::WHITE).into(),
            view.known_tag(tag::BLACK).into(),
            outcome.winner.name().into(),
            view.date().into(),
            view.known_tag(tag::EVENT).into(),
            record.replay.line.moves.len().into(),
            opening.and_then(|opening| opening.eco).into(),
            opening.map(|opening| opening.name).into(),
            outcome.discs().map(|(_, white)| white).into(),
            outcome.discs().map(|(black, _)| black).into(),
            outcome.points().into(),
        ];
        rows.push(usual.into_iter().chain(self.tags.iter().map(|name| view.tag(name).into())).collect());
        Ok(())
    }
}
