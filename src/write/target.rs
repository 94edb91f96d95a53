//! A format to write in, with the choices that go with it.

use std::cell::RefCell;

use super::spelling::Buffers;
use crate::formats::{Canonical, Depth, Encoder, Format, Losses, LostTags, Writing};
use crate::games::{Game, Notation, Players, Spelling};
use crate::model::View;
use crate::model::limits::RECORD_BYTES;
use crate::replay::Replay;

#[derive(Clone)]
pub struct Target {
    pub format: &'static Format,
    pub writing: Writing,
    /// Tags to give columns of their own.
    pub tags: Vec<String>,
}

/// What a worker keeps between records.
#[derive(Default)]
pub struct EncodeState {
    buffers: Buffers,
    encoder: Option<Box<dyn Encoder>>,
    lost_tags: RefCell<LostTags>,
    /// How many of those have been taken.
    taken: usize,
}

impl EncodeState {
    /// The tags that have been lost for the first time since the last call.
    #[inline]
    pub fn take_lost_tags(&mut self) -> &[String] {
        let all = &self.lost_tags.get_mut().0;
        &all[std::mem::replace(&mut self.taken, all.len())..]
    }
}

impl Target {
    pub fn encoder(&self) -> Box<dyn Encoder> {
        (self.writing.encoder)(&self.tags)
    }

    /// `None` if the format is read only.
    pub fn new(format: &'static Format) -> Option<Target> {
        Some(Target { format, writing: format.writing?, tags: Vec::new() })
    }

    /// `None` if the format has one notation only, and it is another.
    pub fn in_notation(mut self, notation: Notation) -> Option<Target> {
        let is_possible = self.writing.takes_notation || self.writing.notation == notation;
        self.writing.notation = notation;
        is_possible.then_some(self)
    }

    /// Adds a valid record to `out` and says what was lost, or says why it cannot be written.
    pub fn write<G: Game>(
        &self,
        view: View,
        replay: &Replay<G>,
        state: &mut EncodeState,
        out: &mut Vec<u8>,
    ) -> Result<Losses, String> {
        if !self.format.holds(replay.game()) {
            return Err(format!("{} cannot hold a game of {}", self.format.name, replay.game().title()));
        }
        let Writing { depth, layout, notation, .. } = self.writing;
        let (buffers, encoder) = (&mut state.buffers, state.encoder.get_or_insert_with(|| self.encoder()));
        let left_out = buffers.fill(view, replay, depth, Spelling { notation, layout });
        let start = &replay.line.start;
        let is_given_apart = depth != Depth::Transcript;
        let is_second = matches!(G::PLAYERS, Players::Two { first } if depth == Depth::Tree && G::mover(start) != Some(first));
        let record = Canonical {
            game: replay.game(),
            view,
            start: is_given_apart.then(|| G::unusual_start(start)).flatten(),
            line: G::wrap(&replay.line),
            variant: G::variant(start),
            first_turn: G::move_number(start).unwrap_or(1).saturating_sub(1).saturating_mul(2)
                + u32::from(is_second),
            outcome: replay.outcome,
            board_outcome: replay.board_outcome(),
            text: &buffers.text,
            items: &buffers.items,
            left_out,
            lost_tags: &state.lost_tags,
        };
        let from = out.len();
        // kifu must be able to read what it writes.
        let written =
            encoder.encode(&record, out).and_then(|losses| match out.len() - from + 1024 < RECORD_BYTES {
                true => Ok(losses),
                false => Err(format!(
                    "as {} it would be past the limit of {} MiB",
                    self.format.name,
                    RECORD_BYTES >> 20
                )),
            });
        written.inspect_err(|_| out.truncate(from))
    }
}
