//! A few frames of a chunk at a time, so that a game can replay several records at once.

use super::chunker::Chunk;
use super::place::{FrameStart, Locator, Place};
use crate::formats::FrameKind;
use crate::games::{BATCH, Passes};

/// The work that a frame needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LaneDuty {
    /// The frame is no record, and was visited in the chunk before.
    Nothing,
    /// The frame is no record.
    VisitOther,
    VisitRecord,
    /// The record was visited in the chunk before. It is replayed only because the next one may continue it.
    Replay,
    /// The visitor turned the record down.
    Count,
    /// The visitor turned the record down, but the next one may continue it.
    CountAndReplay,
}

impl LaneDuty {
    #[inline]
    pub fn needs_replay(self) -> bool {
        matches!(self, LaneDuty::VisitRecord | LaneDuty::Replay | LaneDuty::CountAndReplay)
    }
}

/// One frame of a window.
#[derive(Clone, Copy)]
pub struct Lane<'a> {
    pub kind: FrameKind,
    pub place: Place<'a>,
    pub task: LaneDuty,
}

pub struct Window<'a> {
    pub chunk: &'a Chunk,
    locator: &'a Locator<'a>,
    /// Only the first `len` lanes are in use.
    lanes: [Lane<'a>; BATCH],
    len: usize,
    /// For each lane whose record was replayed in a batch, the passes of its line.
    pub batched: [Option<Passes>; BATCH],
    next: NextFrame,
}

/// The first frame that has not been in the window yet.
struct NextFrame {
    index: usize,
    offset: usize,
    number: u64,
    follows_record: bool,
}

impl<'a> Window<'a> {
    /// Returns an empty window before the first frame of a chunk.
    pub fn new(chunk: &'a Chunk, locator: &'a Locator<'a>) -> Window<'a> {
        let next = NextFrame { index: 0, offset: 0, number: chunk.records_before + 1, follows_record: false };
        let unused =
            Lane { kind: FrameKind::Filler, place: next.place(chunk, locator, 0), task: LaneDuty::Nothing };
        Window { chunk, locator, lanes: [unused; BATCH], len: 0, batched: [None; BATCH], next }
    }

    #[inline]
    pub fn lanes(&self) -> &[Lane<'a>] {
        &self.lanes[..self.len]
    }

    #[inline]
    pub fn lanes_mut(&mut self) -> &mut [Lane<'a>] {
        &mut self.lanes[..self.len]
    }

    /// Moves on to the next frames, and says whether there are any.
    pub fn advance(&mut self) -> bool {
        let frames = &self.chunk.frames[self.next.index..];
        self.len = frames.len().min(BATCH);
        for (lane, frame) in self.lanes.iter_mut().zip(frames) {
            let is_repeated = self.next.index < self.chunk.repeated;
            let task = match (frame.kind.is_numbered(), is_repeated) {
                (true, false) => LaneDuty::VisitRecord,
                (true, true) => LaneDuty::Replay,
                (false, false) => LaneDuty::VisitOther,
                (false, true) => LaneDuty::Nothing,
            };
            *lane =
                Lane { kind: frame.kind, place: self.next.place(self.chunk, self.locator, frame.len), task };
            self.next.index += 1;
            self.next.offset += frame.len;
            self.next.number += u64::from(frame.kind.is_numbered());
            self.next.follows_record = frame.kind == FrameKind::Record;
        }
        self.len > 0
    }
}

impl NextFrame {
    #[inline]
    fn place<'a>(&self, chunk: &'a Chunk, locator: &'a Locator<'a>, len: usize) -> Place<'a> {
        Place {
            source: &chunk.source,
            number: self.number,
            text: &chunk.bytes[self.offset..self.offset + len],
            follows_record: self.follows_record,
            start: FrameStart::InChunk { locator, offset: self.offset },
        }
    }
}
