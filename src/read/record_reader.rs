//! The loop that parses, replays and visits the frames of each chunk.
//!
//! All that is generic over the visitor is compiled once for each job, so parsing and replaying are not.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::all_buffers::AllBuffers;
use super::chunker::Chunk;
use super::event::Event;
use super::place::{Locator, Place};
use super::record_ref::RecordRef;
use super::source::Source;
use super::stream::StreamItem;
use super::unit::Unit;
use super::window::{LaneDuty, Window};
use crate::formats::{FrameKind, Parser};
use crate::games::{BATCH, Game, GameKind, with_game};
use crate::model::limits::RECORD_BYTES;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, TokenKind, View};
use crate::text::quoted;

/// Only an unusually large record makes a chunk longer than this, and the buffers are shrunk after it.
const LARGE_CHUNK_BYTES: usize = 1 << 20;

/// Receives all that a [`RecordReader`] finds, in input order.
pub trait Visitor {
    /// Takes something that happened to a file.
    fn event(&mut self, _event: &Event) {}

    /// Says whether a chunk should be parsed at all.
    fn wants_chunk(&mut self, _chunk: &Chunk) -> bool {
        true
    }

    /// Says whether a record should be replayed, going by its number and its tags. It may be asked a few records early.
    fn wants(&mut self, _number: u64, _view: View) -> bool {
        true
    }

    /// Is called in place of [`Visitor::record`] for a record that [`Visitor::wants`] turned down.
    fn unwanted(&mut self, _number: u64) {}

    /// Takes a replayed record, valid or not.
    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()>;

    /// Takes any frame that is not the start of a record.
    fn other(&mut self, _kind: FrameKind, _place: Place) {}
}

pub struct RecordReader {
    options: ParseOptions,
    parser: CachedParser,
    /// The record of each lane of the window.
    records: [ParsedRecord; BATCH],
    buffers: AllBuffers,
}

impl RecordReader {
    pub fn new(options: ParseOptions) -> RecordReader {
        RecordReader {
            options,
            parser: CachedParser(None),
            records: Default::default(),
            buffers: AllBuffers::new(options.strictness),
        }
    }

    /// Shows `visitor` everything in a unit, until it breaks.
    pub fn read(&mut self, unit: &Unit, visitor: &mut impl Visitor) -> ControlFlow<()> {
        unit.for_each_item(&mut |item| match item {
            StreamItem::Chunk(chunk) => self.read_chunk(chunk, visitor),
            StreamItem::Event(event) => {
                visitor.event(event);
                ControlFlow::Continue(())
            }
        })
    }

    fn read_chunk(&mut self, chunk: &Chunk, visitor: &mut impl Visitor) -> ControlFlow<()> {
        if !visitor.wants_chunk(chunk) {
            return ControlFlow::Continue(());
        }
        self.buffers.restart();
        for record in &mut self.records {
            record.date_order = chunk.source.date_order;
        }
        let flow = self.read_frames(chunk, visitor);
        if chunk.bytes.len() > LARGE_CHUNK_BYTES {
            self.shrink_records();
        }
        flow
    }

    fn read_frames(&mut self, chunk: &Chunk, visitor: &mut impl Visitor) -> ControlFlow<()> {
        let locator = Locator::new(&chunk.bytes, chunk.cursor);
        let mut window = Window::new(chunk, &locator);
        while window.advance() {
            self.parse(&mut window, &mut |number, view| visitor.wants(number, view));
            self.replay_batch(&mut window);
            self.visit(&window, visitor)?;
        }
        ControlFlow::Continue(())
    }

    /// Parses the records of a window, and marks those that `wants` turns down.
    fn parse(&mut self, window: &mut Window, wants: &mut dyn FnMut(u64, View) -> bool) {
        let source = &window.chunk.source;
        let parser = self.parser.for_source(source);
        let task_if_unwanted =
            if source.has_loose_boundaries() { LaneDuty::CountAndReplay } else { LaneDuty::Count };
        for (lane, record) in window.lanes_mut().iter_mut().zip(&mut self.records) {
            if !lane.kind.is_numbered() {
                continue;
            }
            parse_record(parser, lane.kind, lane.place.text, self.options, record);
            if lane.task == LaneDuty::VisitRecord && !wants(lane.place.number, record.view(lane.place.text)) {
                lane.task = task_if_unwanted;
            }
        }
    }

    /// Lets the file's game replay the plainest records of a window all at once, if it can.
    fn replay_batch(&mut self, window: &mut Window) {
        let mut runs: [&[u8]; BATCH] = [&[]; BATCH];
        for (index, lane) in window.lanes().iter().enumerate() {
            if lane.task.needs_replay()
                && let Some(run) = plain_run(self.records[index].view(lane.place.text))
            {
                runs[index] = run;
            }
        }
        window.batched = self.buffers.replay_batch(window.chunk.source.game, &runs);
    }

    /// Finishes the replay of one lane's record, and returns the game whose buffers hold it.
    fn replay_lane(&mut self, window: &Window, index: usize) -> GameKind {
        let place = &window.lanes()[index].place;
        let record = &mut self.records[index];
        let Some(passes) = window.batched[index] else { return self.buffers.replay(record, place) };
        let game = place.source.game;
        let view = record.view(place.text);
        with_game!(game, G => self.buffers.of::<G>(game).adopt(index, passes, view, place.number));
        game
    }

    /// Shows the visitor each frame of a window. A game has one replay buffer, so a record's replay
    /// is finished just before its visit.
    fn visit(&mut self, window: &Window, visitor: &mut impl Visitor) -> ControlFlow<()> {
        for (index, lane) in window.lanes().iter().enumerate() {
            match lane.task {
                LaneDuty::VisitRecord => {
                    let game = self.replay_lane(window, index);
                    with_game!(game, G => visitor.record(&self.replayed::<G>(game, index, lane.place)))?;
                }
                LaneDuty::VisitOther => visitor.other(lane.kind, lane.place),
                LaneDuty::Count => visitor.unwanted(lane.place.number),
                LaneDuty::CountAndReplay => {
                    visitor.unwanted(lane.place.number);
                    self.replay_lane(window, index);
                }
                LaneDuty::Replay => {
                    self.replay_lane(window, index);
                }
                LaneDuty::Nothing => {}
            }
        }
        ControlFlow::Continue(())
    }

    /// Returns the record of the lane that was replayed last.
    #[inline]
    fn replayed<'a, G: Game>(
        &'a mut self,
        game: GameKind,
        index: usize,
        place: Place<'a>,
    ) -> RecordRef<'a, G> {
        let view = self.records[index].view(place.text);
        RecordRef { place, view, replay: &self.buffers.of::<G>(game).replay }
    }

    fn shrink_records(&mut self) {
        for record in &mut self.records {
            record.shrink();
        }
    }
}

/// This thread's copy of the parser of the file that it read last.
struct CachedParser(Option<(Arc<Source>, Box<dyn Parser>)>);

impl CachedParser {
    fn for_source(&mut self, source: &Arc<Source>) -> &mut dyn Parser {
        if let Some((last_source, _)) = &self.0
            && !Arc::ptr_eq(last_source, source)
        {
            self.0 = None;
        }
        let (_, parser) = self.0.get_or_insert_with(|| (source.clone(), source.reader.fork()));
        parser.as_mut()
    }
}

#[inline]
fn parse_record(
    parser: &mut dyn Parser,
    kind: FrameKind,
    text: &[u8],
    options: ParseOptions,
    record: &mut ParsedRecord,
) {
    record.clear();
    if kind == FrameKind::Oversize {
        let message = format!("this record is past the limit of {} MiB", RECORD_BYTES >> 20);
        record.fault(Code::LimitExceeded, message, Span::new(0, 1));
        return;
    }
    parser.parse(text, options, record);
    refuse_unknown_game(record, text);
}

/// Makes a record unsupported if it names a game that kifu does not have.
#[inline]
fn refuse_unknown_game(record: &mut ParsedRecord, text: &[u8]) {
    let Some((name, span)) = record.game else { return };
    let view = record.view(text);
    if GameKind::from_name(&view.string(name)).is_some() {
        return;
    }
    let message = format!("kifu has no rules for the game {}", quoted(view.bytes(name)));
    record.tokens.clear();
    record.start = None;
    record.faults.error = Some(Code::Unsupported.because(message).at(span));
}

/// Returns the moves of a record that is nothing but one run of them from the usual start.
#[inline]
fn plain_run(view: View<'_>) -> Option<&[u8]> {
    let record = view.parsed;
    let [token] = record.tokens[..] else { return None };
    let is_plain = token.kind == TokenKind::Moves
        && record.faults.error.is_none()
        && record.start.is_none()
        && record.variant.is_none()
        && record.game.is_none();
    if is_plain { Some(view.bytes(token.text)) } else { None }
}
