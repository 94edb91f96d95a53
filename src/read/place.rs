//! A replayed record and its place in its file. Lines and columns are counted only for a problem.

use std::cell::Cell;
use std::sync::Arc;

use crate::games::{Game, GameKind};
use crate::model::{Code, Fault, Location, Problem, Span, View};
use crate::read::Source;
use crate::replay::Replay;
use crate::text::{Cursor, decode, quoted, trim};

/// Finds places in a chunk. It is quickest when they are asked for in order.
pub struct Locator<'a> {
    bytes: &'a [u8],
    start: Cursor,
    last: Cell<(usize, Cursor)>,
}

impl<'a> Locator<'a> {
    pub fn new(bytes: &'a [u8], start: Cursor) -> Locator<'a> {
        Locator { bytes, start, last: Cell::new((0, start)) }
    }

    fn frame_start(&self, offset: usize) -> Cursor {
        let (from, cursor) =
            Some(self.last.get()).filter(|&(from, _)| from <= offset).unwrap_or((0, self.start));
        self.last.set((offset, cursor.after(&self.bytes[from..offset])));
        self.last.get().1
    }
}

#[derive(Clone, Copy)]
pub(super) enum Start<'a> {
    Known(Cursor),
    Within(&'a Locator<'a>, usize),
}

/// A frame in its file.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    pub source: &'a Arc<Source>,
    /// The record's number. For text between records, that of the next one.
    pub number: u64,
    pub text: &'a [u8],
    /// Whether the frame just before it is a record.
    pub follows_record: bool,
    pub(super) start: Start<'a>,
}

impl Place<'_> {
    pub fn cursor(&self) -> Cursor {
        match self.start {
            Start::Known(cursor) => cursor,
            Start::Within(locator, offset) => locator.frame_start(offset),
        }
    }

    pub fn location(&self, span: Span) -> Location {
        let cursor = self.cursor().after(&self.text[..span.start().min(self.text.len())]);
        match self.source.format.is_binary() {
            true => Location::Binary { offset: cursor.offset },
            false => Location::Text { line: cursor.line, column: cursor.column },
        }
    }

    pub fn problem(&self, fault: Fault) -> Problem {
        Problem {
            location: self.location(fault.span),
            fault,
            file: self.source.name.clone(),
            record: self.number,
            numbered_move: None,
        }
    }

    /// The warning for a frame that is passed over.
    pub fn skipped(&self) -> Problem {
        let text = Some(trim(self.text)).filter(|text| !text.is_empty()).unwrap_or(self.text.trim_ascii());
        let message = format!("{} is not part of any record, so it is passed over", quoted(text));
        self.problem(Code::SkippedText.because(message).at(Span::of(text, self.text)))
    }
}

/// What replay found a record to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// Every move is legal. It may have warnings, and it may stop early.
    Valid,
    /// It has an error.
    Invalid,
    /// It is well formed, but for rules that kifu lacks.
    Unsupported,
}

pub struct RecordRef<'a, G: Game> {
    pub place: Place<'a>,
    pub view: View<'a>,
    pub replay: &'a Replay<G>,
}

impl<G: Game> RecordRef<'_, G> {
    #[inline]
    pub fn game(&self) -> GameKind {
        self.replay.game()
    }

    #[inline]
    pub fn status(&self) -> Status {
        match &self.replay.faults.error {
            None => Status::Valid,
            Some(error) if error.code == Code::Unsupported => Status::Unsupported,
            Some(_) => Status::Invalid,
        }
    }

    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        self.replay.faults.in_order().into_iter().map(|fault| self.problem(fault))
    }

    pub fn problem(&self, fault: Fault) -> Problem {
        let numbering = G::numbering(&self.replay.line.start);
        let text = self
            .place
            .text
            .get(fault.span.range())
            .filter(|text| (2..10).contains(&text.len()) && text.iter().all(u8::is_ascii_graphic));
        let text = text.filter(|text| G::likeness(text) > 0).map(decode);
        let name = |ply| {
            text.and_then(|text| numbering.before(ply, &text))
                .map_or_else(|| numbering.name(ply), |text| format!("move {text}"))
        };
        let numbered_move = fault.ply.filter(|_| numbering != Default::default()).map(|ply| name(ply).into());
        Problem { numbered_move, ..self.place.problem(fault) }
    }
}
