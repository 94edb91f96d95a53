//! Valid records that are put by as text, to be read again one at a time.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::Arc;

use tempfile::SpooledTempFile;

use super::owned_record::OwnedRecord;
use super::source::Source;
use crate::games::GameKind;

/// Past this many bytes, the texts go to a temporary file.
const BYTES_IN_MEMORY: usize = 16 << 20;

pub struct Shelf {
    texts: SpooledTempFile,
    len: u64,
}

/// All that is needed to have a record back from its shelf.
#[derive(Clone)]
pub struct Shelved {
    source: Arc<Source>,
    number: u64,
    game: GameKind,
    offset: u64,
    len: usize,
}

impl Default for Shelf {
    fn default() -> Shelf {
        Shelf { texts: SpooledTempFile::new(BYTES_IN_MEMORY), len: 0 }
    }
}

impl Shelf {
    pub fn put(&mut self, record: &OwnedRecord) -> io::Result<Shelved> {
        let place = record.place();
        let offset = self.len;
        self.texts.seek(SeekFrom::Start(offset))?;
        self.texts.write_all(place.text)?;
        self.len += place.text.len() as u64;
        let source = place.source.clone();
        Ok(Shelved { source, number: place.number, game: record.game(), offset, len: place.text.len() })
    }

    pub fn get(&mut self, shelved: &Shelved) -> io::Result<OwnedRecord> {
        let mut text = vec![0; shelved.len];
        self.texts.seek(SeekFrom::Start(shelved.offset))?;
        self.texts.read_exact(&mut text)?;
        Ok(OwnedRecord::read_again(shelved.source.clone(), shelved.number, shelved.game, text))
    }
}
