//! A judged record that owns all of itself, so that it can outlive its chunk.

use std::any::Any;
use std::sync::Arc;

use super::place::{Judged, Place, Start, Status};
use crate::games::{Game, GameKind};
use crate::input::Source;
use crate::record::{Record, View};
use crate::text::Cursor;

pub struct Kept {
    pub game: GameKind,
    pub status: Status,
    source: Arc<Source>,
    number: u64,
    cursor: Cursor,
    text: Vec<u8>,
    record: Record,
    /// The `Played` of `game`.
    played: Box<dyn Any + Send + Sync>,
}

impl Kept {
    pub fn of<G: Game>(judged: &Judged<G>) -> Kept {
        Kept {
            game: G::KIND,
            status: judged.status(),
            source: judged.place.source.clone(),
            number: judged.place.number,
            cursor: judged.place.cursor(),
            text: judged.place.text.to_vec(),
            record: judged.view.record.clone(),
            played: Box::new(judged.played.clone()),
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
        self.record.view(&self.text)
    }

    /// `G` must be the game that [`Kept::game`] names, as `with_game!` makes it.
    pub fn judged<G: Game>(&self) -> Judged<'_, G> {
        let played = self.played.downcast_ref().expect("a record is asked for as its own game");
        Judged { place: self.place(), view: self.view(), played }
    }
}
