//! The loop over a chunk's frames, a window at a time so that a game can replay several at once.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::bench::Benches;
use super::place::{Judged, Locator, Place, Start};
use crate::diagnostic::{Code, Span};
use crate::formats::{FrameKind, Reader, Seams};
use crate::games::{BATCH, Game, GameKind, with_game};
use crate::input::{Choice, Chunk, Source};
use crate::limits::RECORD_BYTES;
use crate::record::{Reading, Record, TokenKind, View};
use crate::text::quoted;

/// What is done with the frames of a chunk.
pub trait Visitor {
    /// Whether a record is worth replaying, by its tags.
    fn wants(&mut self, _view: View) -> bool {
        true
    }

    fn record<G: Game>(&mut self, judged: &Judged<G>) -> ControlFlow<()>;

    /// Any frame that is not the start of a record.
    fn other(&mut self, _kind: FrameKind, _place: Place) {}
}

pub struct Judge {
    reading: Reading,
    parser: Option<(Arc<Source>, Box<dyn Reader>)>,
    records: [Record; BATCH],
    benches: Benches,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Task {
    Nothing,
    /// Replay it, only so as to know where it ends.
    Recall,
    Visit,
}

impl Judge {
    pub fn new(reading: Reading) -> Judge {
        Judge { reading, parser: None, records: Default::default(), benches: Benches::default() }
    }

    pub fn judge(&mut self, chunk: &Chunk, visitor: &mut impl Visitor) -> ControlFlow<()> {
        self.benches.restart();
        let flow = with_game!(chunk.source.game, G => self.judge_as::<G>(chunk, visitor));
        if chunk.bytes.len() > 1 << 20 {
            self.records.iter_mut().for_each(Record::shrink);
        }
        flow
    }

    fn judge_as<G: Game>(&mut self, chunk: &Chunk, visitor: &mut impl Visitor) -> ControlFlow<()> {
        let Judge { reading, parser, records, benches } = self;
        parser.take_if(|(source, _)| !Arc::ptr_eq(source, &chunk.source));
        let (_, parser) = parser.get_or_insert_with(|| (chunk.source.clone(), chunk.source.reader.fork()));
        let locator = Locator::new(&chunk.bytes, chunk.cursor);
        let (mut offset, mut number, mut follows_record) = (0, chunk.records_before + 1, false);
        let nowhere = Place {
            source: &chunk.source,
            number,
            text: &[],
            follows_record: false,
            start: Start::Within(&locator, 0),
        };

        for (window, frames) in chunk.frames.chunks(BATCH).enumerate() {
            let (mut places, mut tasks) = ([nowhere; BATCH], [Task::Nothing; BATCH]);
            for (lane, (frame, record)) in frames.iter().zip(&mut *records).enumerate() {
                let text = &chunk.bytes[offset..offset + frame.len];
                places[lane] =
                    Place { number, text, follows_record, start: Start::Within(&locator, offset), ..nowhere };
                tasks[lane] = if window * BATCH + lane < chunk.repeated { Task::Recall } else { Task::Visit };
                if frame.kind.is_numbered() {
                    parse(&mut **parser, frame.kind, text, *reading, record);
                    if tasks[lane] == Task::Visit && !visitor.wants(record.view(text)) {
                        tasks[lane] = if chunk.source.format.seams == Seams::Loose {
                            Task::Recall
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
            let filled = G::replay_batch(
                &std::array::from_fn(|lane| run(lane).unwrap_or_default()),
                &mut benches.of::<G>().lanes,
            );

            for (lane, frame) in frames.iter().enumerate() {
                let place = places[lane];
                if !is_replayed(lane) {
                    if tasks[lane] == Task::Visit {
                        visitor.other(frame.kind, place);
                    }
                    continue;
                }
                let view = records[lane].view(place.text);
                let game = if filled[lane] {
                    let bench = benches.of::<G>();
                    bench.played.adopt(&mut bench.lanes[lane]);
                    bench.conclude(view, place.number);
                    G::KIND
                } else {
                    replay(benches, view, place, *reading)
                };
                if tasks[lane] == Task::Visit {
                    with_game!(game, R => visitor.record(&Judged { place, view, played: &benches.of::<R>().played }))?;
                }
            }
        }
        ControlFlow::Continue(())
    }
}

#[inline]
fn parse(parser: &mut dyn Reader, kind: FrameKind, text: &[u8], reading: Reading, record: &mut Record) {
    record.clear();
    if kind == FrameKind::Oversize {
        let message = format!("this record is past the limit of {} MiB", RECORD_BYTES >> 20);
        return record.fault(Code::LimitExceeded, message, Span::new(0, 1));
    }
    parser.parse(text, reading, record);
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
    let record = view.record;
    match record.tokens[..] {
        [token] if token.kind == TokenKind::Moves && record.faults.error.is_none() => {
            (record.start.is_none() && record.variant.is_none() && record.game.is_none())
                .then(|| view.bytes(token.text))
        }
        _ => None,
    }
}

/// Replays a record as the game that it names, or else as its file's, and says which game it is.
fn replay(benches: &mut Benches, view: View, place: Place, reading: Reading) -> GameKind {
    let source = place.source;
    let named = view.record.game.and_then(|(name, _)| GameKind::from_name(&view.string(name)));
    let (game, rivals) = match (source.choice, named) {
        (Choice::Forced, _) => (source.game, &[][..]),
        (Choice::Detected, Some(named)) => (named, &[][..]),
        (Choice::Detected, None) => (source.game, source.format.games),
    };
    with_game!(game, G => {
        let bench = benches.of::<G>();
        bench.played.replay(view, reading.strictness);
        bench.conclude(view, place.number);
        if bench.played.is_valid() { game } else { benches.reconsider::<G>(view, place.number, source, rivals, reading.strictness) }
    })
}
