//! Reading what is about to be saved, or about to be replaced.

use std::io::Cursor;
use std::ops::ControlFlow;
use std::path::Path;

use crate::formats::{Loss, Losses};
use crate::games::Game;
use crate::model::ParseOptions;
use crate::read::{
    CHUNK_BYTES, Chunk, Input, Overrides, OwnedRecord, PlainFile, RecordReader, RecordRef, Status, Unit,
    Units, Visitor,
};

/// Takes in the chunks of a file, and keeps the records that it asks for.
pub(super) trait Inspector {
    /// Takes a chunk, and says whether any record in it is to be kept.
    fn take_chunk(&mut self, chunk: &Chunk) -> bool;

    fn keeps(&self, _number: u64) -> bool {
        true
    }
}

/// Shows `inspector` every chunk of the units, and returns the records that it keeps.
pub(super) fn inspect(
    units: &mut dyn Iterator<Item = Unit>,
    inspector: &mut dyn Inspector,
) -> Vec<OwnedRecord> {
    let mut reader = RecordReader::new(ParseOptions::default());
    let mut inspection = Inspection { inspector, kept: Vec::new() };
    for unit in units {
        // An inspection never breaks off.
        let _ = reader.read(&unit, &mut inspection);
    }
    inspection.kept
}

struct Inspection<'a> {
    inspector: &'a mut dyn Inspector,
    kept: Vec<OwnedRecord>,
}

impl Visitor for Inspection<'_> {
    fn wants_chunk(&mut self, chunk: &Chunk) -> bool {
        self.inspector.take_chunk(chunk)
    }

    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()> {
        if self.inspector.keeps(record.place.number) {
            self.kept.push(OwnedRecord::of(record));
        }
        ControlFlow::Continue(())
    }
}

pub(super) struct KeepAll;

impl Inspector for KeepAll {
    fn take_chunk(&mut self, _chunk: &Chunk) -> bool {
        true
    }
}

struct Counter(u64);

impl Inspector for Counter {
    fn take_chunk(&mut self, chunk: &Chunk) -> bool {
        let numbers = chunk.numbers();
        self.0 += numbers.end - numbers.start;
        false
    }
}

/// Returns the records that a file at `path` would have if it held these bytes.
pub(super) fn read_records(path: &Path, bytes: Vec<u8>) -> Vec<OwnedRecord> {
    inspect(&mut PlainFile::open(path, Cursor::new(bytes), Overrides::default()), &mut KeepAll)
}

/// Counts the records of a file. It has none if it is not a file of records.
pub fn count_records(path: &Path) -> u64 {
    let mut units = Units::new(vec![Input::Path(path.to_owned())], Overrides::default(), CHUNK_BYTES);
    let mut counter = Counter(0);
    inspect(&mut units, &mut counter);
    counter.0
}

/// Says whether a record that was read back is valid, and has the moves of the one that was written with these losses.
pub(super) fn is_copy_of(copy: &OwnedRecord, original: &OwnedRecord, losses: Losses) -> bool {
    let has_lost = |kind: Loss| losses.iter().any(|loss| loss == kind);
    let copied = copy.tree();
    let written = original.tree();
    let has_main_line = if copy.game() == original.game() {
        copied.moves_to(copied.end()) == written.moves_to(written.end())
    } else {
        has_lost(Loss::Variant) && copied.main_line().len() == written.main_line().len()
    };
    let has_variations = has_lost(Loss::Variations) || copied.node_count() == written.node_count();
    copy.status() == Status::Valid && has_main_line && has_variations
}
