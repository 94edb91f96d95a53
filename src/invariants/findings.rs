//! All that reading finds in an input, as lines that can be compared.

use std::ops::ControlFlow;

use crate::formats::FrameKind;
use crate::games::Game;
use crate::model::{ParseOptions, Strictness};
use crate::ops::repair::diagnose;
use crate::read::{Event, Overrides, Place, RecordReader, RecordRef, Stream, Unit, Visitor};

/// The search for a repair is slow, so only a first record of fewer bytes than this is diagnosed.
const SHORT_RECORD_BYTES: usize = 400;

/// Returns a line for each event, record and problem, when the input is framed in chunks of about this size.
pub fn findings(bytes: &[u8], overrides: Overrides, chunk_bytes: usize) -> Vec<String> {
    let options = ParseOptions { strictness: Strictness::Strict, ..ParseOptions::default() };
    let mut reader = RecordReader::new(options);
    let mut log = Log { lines: Vec::new() };
    for item in Stream::trickled(bytes, overrides, chunk_bytes) {
        let _ = reader.read(&Unit::Item(item), &mut log);
    }
    log.lines
}

struct Log {
    lines: Vec<String>,
}

impl Visitor for Log {
    fn event(&mut self, event: &Event) {
        self.lines.push(event.to_string());
    }

    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()> {
        let text = record.place.text;
        let moves = &record.replay.line.moves;
        self.lines.push(format!("{:?} \"{}\" {moves:?}", record.game(), text.escape_ascii()));
        for problem in record.problems() {
            self.lines.push(problem.to_string());
        }
        if record.place.number == 1
            && text.len() < SHORT_RECORD_BYTES
            && let Some(diagnosis) = diagnose(record)
        {
            self.lines.push(diagnosis.to_string());
        }
        ControlFlow::Continue(())
    }

    fn other(&mut self, kind: FrameKind, place: Place) {
        if kind == FrameKind::Skipped {
            self.lines.push(place.skipped().to_string());
        }
    }
}
