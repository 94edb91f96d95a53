//! Valid records that are put on a shelf as text, to be read again one at a time.

use std::io;
use std::sync::Arc;

use super::owned_record::OwnedRecord;
use super::shelf::Shelf;
use super::source::Source;
use crate::games::GameKind;

/// All that is needed to have a record back from its shelf.
#[derive(Clone)]
pub struct Shelved {
    source: Arc<Source>,
    number: u64,
    game: GameKind,
    index: usize,
}

impl Shelved {
    pub fn put(record: &OwnedRecord, shelf: &mut Shelf) -> io::Result<Shelved> {
        let place = record.place();
        let index = shelf.count();
        shelf.push(place.text)?;
        Ok(Shelved { source: place.source.clone(), number: place.number, game: record.game(), index })
    }

    pub fn read(&self, shelf: &mut Shelf) -> io::Result<OwnedRecord> {
        let text = shelf.get(self.index)?;
        Ok(OwnedRecord::read_again(self.source.clone(), self.number, self.game, text))
    }
}
