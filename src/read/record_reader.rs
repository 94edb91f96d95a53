//! The loop over a chunk's frames, a window at a time so that a game can replay several at once.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::event::Event;
use super::place::{Locator, Place, RecordRef, Start};
use super::replay_buffers::AllBuffers;
use super::stream::StreamItem;
use super::units::Unit;
use crate::formats::{Boundaries, FrameKind, Parser};
use crate::games::{BATCH, Game, GameKind, Shortcuts, named_game, with_game};
use crate::model::limits::RECORD_BYTES;
use crate::model::{Code, ParseOptions, ParsedRecord, Span, TokenKind, View};
use crate::read::{Choice, Chunk, Source};
use crate::replay::{guess_language, translate};
use crate::text::quoted;

/// Receives what a [`RecordReader`] finds, in input order.
pub trait Visitor {
    /// Something that happened to a file.
    fn event(&mut self, _event: &Event) {}

    /// Whether a chunk should be parsed at all.
    fn wants_chunk(&mut self, _chunk: &Chunk) -> bool {
        true
    }

    /// Whether a record should be replayed, going by its tags. It may be asked a few records early.
    fn wants(&mut self, _view: View) -> bool {
        true
    }

    /// A record that [`Visitor::wants`] turned down.
    fn unwanted(&mut self) {}

    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()>;

    /// Any frame that is not the start of a record.
    fn other(&mut self, _kind: FrameKind, _place: Place) {}
}

pub struct RecordReader {
    options: ParseOptions,
    parser: Option<(Arc<Source>, Box<dyn Parser>)>,
    records: [ParsedRecord; BATCH],
    all_buffers: AllBuffers,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Nothing,
    /// Replay it only to learn its final position, which the next record may continue from.
    ReplayOnly,
    Visit,
}

impl RecordReader {
    pub fn new(options: ParseOptions) -> RecordReader {
        RecordReader {
            options,
            parser: None,
            records: Default::default(),
            all_buffers: AllBuffers::default(),
        }
    }

    /// Shows `visitor` everything in a unit, until it breaks.
    pub fn read(&mut self, unit: &Unit, visitor: &mut impl Visitor) -> ControlFlow<()> {
        unit.for_each_item(|item| match item {
            StreamItem::Chunk(chunk) if visitor.wants_chunk(chunk) => self.read_chunk(chunk, visitor),
            StreamItem::Chunk(_) => ControlFlow::Continue(()),
            StreamItem::Event(event) => {
                visitor.event(event);
                ControlFlow::Continue(())
            }
        })
    }

    fn read_chunk(&mut self, chunk: &Chunk, visitor: &mut impl Visitor) -> ControlFlow<()> {
        self.all_buffers.restart();
        let flow = self.read_frames(chunk, visitor);
        if chunk.bytes.len() > 1 << 20 {
            self.records.iter_mut().for_each(ParsedRecord::shrink);
        }
        flow
    }

    fn read_frames(&mut self, chunk: &Chunk, visitor: &mut impl Visitor) -> ControlFlow<()> {
        let RecordReader { options, parser, records, all_buffers } = self;
        parser.take_if(|(source, _)| !Arc::ptr_eq(source, &chunk.source));
        let (_, parser) = parser.get_or_insert_with(|| (chunk.source.clone(), chunk.source.reader.fork()));
        let locator = Locator::new(&chunk.bytes, chunk.cursor);
        let (mut offset, mut number, mut follows_record) = (0, chunk.records_before + 1, false);
        let template = Place {
            source: &chunk.source,
            number,
            text: &[],
            follows_record: false,
            start: Start::Within(&locator, 0),
        };

        for (window, frames) in chunk.frames.chunks(BATCH).enumerate() {
            let (mut places, mut tasks) = ([template; BATCH], [Task::Nothing; BATCH]);
            for (lane, (frame, record)) in frames.iter().zip(&mut *records).enumerate() {
                let text = &chunk.bytes[offset..offset + frame.len];
                places[lane] = Place {
                    number,
                    text,
                    follows_record,
                    start: Start::Within(&locator, offset),
                    ..template
                };
                tasks[lane] =
                    if window * BATCH + lane < chunk.repeated { Task::ReplayOnly } else { Task::Visit };
                if frame.kind.is_numbered() {
                    parse(&mut **parser, frame.kind, text, *options, record);
                    if tasks[lane] == Task::Visit && !visitor.wants(record.view(text)) {
                        tasks[lane] = if chunk.source.format.boundaries == Boundaries::Whitespace {
                            Task::ReplayOnly
                        } else {
                            Task::Nothing
                        };
                    }
                    number += 1;
                }
                offset += frame.len;
                follows_record = frame.kind == FrameKind::Record;
            }

            let is_replayed = |lane: usize| tasks[lane] != Task::Nothing && frames[lane].kind.is_numbered();
            let run = |lane: usize| {
                is_replayed(lane).then(|| plain_run(records[lane].view(places[lane].text))).flatten()
            };
            let runs = std::array::from_fn(|lane| run(lane).unwrap_or_default());
            let filled = with_game!(chunk.source.game, G => G::replay_batch(&runs, &mut all_buffers.of::<G>(chunk.source.game).lanes));

            for (lane, frame) in frames.iter().enumerate() {
                let place = places[lane];
                if frame.kind.is_numbered()
                    && tasks[lane] != Task::Visit
                    && window * BATCH + lane >= chunk.repeated
                {
                    visitor.unwanted();
                }
                if !is_replayed(lane) {
                    if tasks[lane] == Task::Visit {
                        visitor.other(frame.kind, place);
                    }
                    continue;
                }
                let game = if let Some(passes) = filled[lane] {
                    let view = records[lane].view(place.text);
                    with_game!(chunk.source.game, G => all_buffers.of::<G>(chunk.source.game).adopt(lane, passes, view, place.number));
                    chunk.source.game
                } else {
                    replay(all_buffers, &mut records[lane], place, *options)
                };
                let view = records[lane].view(place.text);
                if tasks[lane] == Task::Visit {
                    with_game!(game, R => visitor.record(&RecordRef { place, view, replay: &all_buffers.of::<R>(game).replay }))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

#[inline]
fn parse(
    parser: &mut dyn Parser,
    kind: FrameKind,
    text: &[u8],
    options: ParseOptions,
    record: &mut ParsedRecord,
) {
    record.clear();
    if kind == FrameKind::Oversize {
        let message = format!("this record is past the limit of {} MiB", RECORD_BYTES >> 20);
        return record.fault(Code::LimitExceeded, message, Span::new(0, 1));
    }
    parser.parse(text, options, record);
    if let Some((name, span)) = record.game
        && GameKind::from_name(&record.view(text).string(name)).is_none()
    {
        let message = format!("kifu has no rules for the game {}", quoted(record.view(text).bytes(name)));
        record.tokens.clear();
        record.start = None;
        record.faults.error = Some(Code::Unsupported.because(message).at(span));
    }
}

/// The moves of a record that is nothing but one run of them from the usual start.
#[inline]
fn plain_run(view: View<'_>) -> Option<&[u8]> {
    let record = view.parsed;
    match record.tokens[..] {
        [token] if token.kind == TokenKind::Moves && record.faults.error.is_none() => {
            (record.start.is_none() && record.variant.is_none() && record.game.is_none())
                .then(|| view.bytes(token.text))
        }
        _ => None,
    }
}

/// Replays a record as the game that it names, or else as its file's, and says which game it is.
fn replay(
    all_buffers: &mut AllBuffers,
    record: &mut ParsedRecord,
    place: Place,
    options: ParseOptions,
) -> GameKind {
    let (source, view) = (place.source, record.view(place.text));
    let named = named_game(view).filter(|&named| !named.is_variant() || source.format.holds(named));
    let (game, alternatives) = match (source.choice, named) {
        // Among chess and its variants, `--game` decides only for the records that name no variant.
        (Choice::Forced, Some(named)) if named.is_variant() && named.base() == source.game.base() => {
            (named, &[][..])
        }
        (Choice::Forced, _) if view.parsed.variant.is_some() => (source.game.base(), &[][..]),
        (Choice::Forced, _) => (source.game, &[][..]),
        (Choice::Detected, Some(named)) => (named, &[][..]),
        (Choice::Detected, None) => (source.game, source.format.games),
    };
    with_game!(game, G => {
        let buffers = all_buffers.of::<G>(game);
        if let Some(language) = source.language {
            translate::<G>(record, place.text, language);
        }
        buffers.replay(record.view(place.text), place.number, options.strictness);
        if !buffers.replay.is_valid()
            && source.language.is_none()
            && let Some(translated) = guess_language::<G>(game, record.view(place.text))
        {
            *record = translated;
            buffers.replay(record.view(place.text), place.number, options.strictness);
        }
        if buffers.replay.is_valid() {
            return game;
        }
    });
    all_buffers.reconsider(
        game,
        record.view(place.text),
        place.number,
        source,
        alternatives,
        options.strictness,
    )
}
