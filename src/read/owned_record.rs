//! A judged record that owns all of itself, so that it can outlive its chunk.

use std::any::Any;
use std::sync::Arc;

use super::place::{Place, RecordRef, Start, Status};
use crate::games::{Game, GameKind};
use crate::model::{ParsedRecord, View};
use crate::read::Source;
use crate::text::Cursor;

pub struct OwnedRecord {
    pub game: GameKind,
    pub status: Status,
    source: Arc<Source>,
    number: u64,
    cursor: Cursor,
    text: Vec<u8>,
    parsed: ParsedRecord,
    /// The `Replay` of `game`.
    replay: Box<dyn Any + Send + Sync>,
}

impl OwnedRecord {
    pub fn of<G: Game>(record: &RecordRef<G>) -> OwnedRecord {
        OwnedRecord {
            game: G::KIND,
            status: record.status(),
            source: record.place.source.clone(),
            number: record.place.number,
            cursor: record.place.cursor(),
            text: record.place.text.to_vec(),
            parsed: record.view.parsed.clone(),
            replay: Box::new(record.replay.clone()),
        }
    }

    pub fn place(&self) -> Place<'_> {
        Place {
            source: &self.source,
            number: self.number,
            text: &self.text,
            follows_record: false,
            start: Start::Known(self.cursor),
        }
    }

    pub fn view(&self) -> View<'_> {
        self.parsed.view(&self.text)
    }

    /// `G` must be the game that [`OwnedRecord::game`] names, as `with_game!` makes it.
    pub fn as_game<G: Game>(&self) -> RecordRef<'_, G> {
        let replay = self.replay.downcast_ref().expect("a record is asked for as its own game");
        RecordRef { place: self.place(), view: self.view(), replay }
    }
}
