//! A replayed record that owns its text, so that it can outlive its chunk.

#[derive(Clone)]
struct ReplayOf;

impl Family for ReplayOf {
    type Of<G: Game> = Replay<G>;
}

#[derive(Clone)]
pub struct OwnedRecord {
    source: Arc<Source>,
    number: u64,
    cursor: Cursor,
    text: Vec<u8>,
    parsed: ParsedRecord,
    replay: AnyGame<ReplayOf>,
}

use std::sync::Arc;

use super::place::{Place, RecordRef, Start, Status};
use super::source::Source;
use crate::games::{AnyGame, Family, Game, GameKind, with_game};
use crate::model::{ParsedRecord, View};
use crate::replay::Replay;
use crate::text::Cursor;

impl OwnedRecord {
    pub fn of<G: Game>(record: &RecordRef<G>) -> OwnedRecord {
        OwnedRecord {
            source: record.place.source.clone(),
            number: record.place.number,
            cursor: record.place.cursor(),
            text: record.place.text.to_vec(),
            parsed: record.view.parsed.clone(),
            replay: G::wrap(record.replay.clone()),
        }
    }

    pub fn game(&self) -> GameKind {
        self.replay.game()
    }

    pub fn status(&self) -> Status {
        with_game!(self.game(), G => self.as_game::<G>().status())
    }

    pub fn place(&self) -> Place<'_> {
        let start = Start::Known(self.cursor);
        Place { source: &self.source, number: self.number, text: &self.text, follows_record: false, start }
    }

    pub fn view(&self) -> View<'_> {
        self.parsed.view(&self.text)
    }

    /// `G` must be the record's own game, as `with_game!` on [`OwnedRecord::game`] makes it.
    pub fn as_game<G: Game>(&self) -> RecordRef<'_, G> {
        let replay = G::unwrap(&self.replay).expect("a record is asked for as its own game");
        RecordRef { place: self.place(), view: self.view(), replay }
    }
}
