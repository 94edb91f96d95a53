//! The records, errors and notes that have been read and not yet handed over.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::error::Error;
use super::record::Record;
use crate::formats::FrameKind;
use crate::games::Game;
use crate::model::{ParseOptions, Strictness};
use crate::read::{Event, EventKind, OwnedRecord, Place, RecordReader, RecordRef, Unit, Visitor};

/// Turns units into records, one at a time.
pub(super) struct RecordQueue {
    reader: RecordReader,
    pub found: Found<Record>,
}

impl RecordQueue {
    pub fn new(strictness: Strictness) -> RecordQueue {
        let options = ParseOptions { strictness, ..ParseOptions::default() };
        RecordQueue { reader: RecordReader::new(options), found: Found::default() }
    }

    /// Returns the next record or error, and reads more units if none is waiting.
    pub fn next(&mut self, units: &mut dyn Iterator<Item = Unit>) -> Option<Result<Record, Error>> {
        while self.found.items.is_empty() {
            let _ = self.reader.read(&units.next()?, &mut self.found);
        }
        self.found.items.pop_front()
    }
}

/// The results that wait to be handed over, in input order, and the notes beside them.
pub(super) struct Found<T> {
    pub items: VecDeque<Result<T, Error>>,
    pub notes: Vec<String>,
}

impl<T> Default for Found<T> {
    fn default() -> Found<T> {
        Found { items: VecDeque::new(), notes: Vec::new() }
    }
}

impl<T> Found<T> {
    pub fn add_event(&mut self, event: &Event) {
        match event.kind {
            EventKind::Opened => {}
            EventKind::Skipped | EventKind::Garbled | EventKind::Note | EventKind::FolderNote => {
                self.notes.push(event.to_string())
            }
            EventKind::Failed => {
                let Event { file, message, cause, .. } = event.clone();
                self.items.push_back(Err(Error::Input {
                    file: file.to_string(),
                    reason: message,
                    source: cause,
                }));
            }
        }
    }

    pub fn add_other(&mut self, kind: FrameKind, place: Place) {
        if kind == FrameKind::Skipped {
            self.notes.push(place.skipped().to_string());
        }
    }
}

impl Visitor for Found<Record> {
    fn event(&mut self, event: &Event) {
        self.add_event(event);
    }

    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()> {
        self.items.push_back(Ok(Record::new(OwnedRecord::of(record))));
        ControlFlow::Continue(())
    }

    fn other(&mut self, kind: FrameKind, place: Place) {
        self.add_other(kind, place);
    }
}
