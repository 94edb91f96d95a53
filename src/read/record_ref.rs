//! A replayed record that borrows its text and its buffers from the reader.

use std::ops::RangeInclusive;

use super::place::Place;
use crate::games::{Game, GameKind};
use crate::model::{Code, Fault, Numbering, Problem, View};
use crate::replay::Replay;
use crate::text::decode;

/// The verdict of replay on a record.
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

    /// Returns the record's error and warnings, in the order of the text.
    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        self.replay.faults.in_order().into_iter().map(|fault| self.problem(fault))
    }

    /// Places a fault of this record in the file, and names its move as the game's players would.
    pub fn problem(&self, fault: Fault) -> Problem {
        let numbering = G::numbering(&self.replay.line.start);
        let numbered_move = name_move(&fault, self.place.text, numbering, G::likeness);
        Problem { numbered_move, ..self.place.problem(fault) }
    }
}

/// Names the move that a fault is about, as "move 2. Bb4" or "White's move 2".
/// Returns `None` in a game that numbers its moves by the ply.
fn name_move(
    fault: &Fault,
    record: &[u8],
    numbering: Numbering,
    likeness: fn(&[u8]) -> u32,
) -> Option<Box<str>> {
    let ply = fault.ply_in_own_line()?;
    if numbering == Numbering::Plies {
        return None;
    }
    if let Some(marked) = record.get(fault.span.range())
        && is_short_word(marked)
        && likeness(marked) > 0
        && let Some(numbered) = numbering.before(ply, &decode(marked))
    {
        return Some(format!("move {numbered}").into());
    }
    Some(numbering.name(ply).into())
}

fn is_short_word(text: &[u8]) -> bool {
    const MOVE_LEN: RangeInclusive<usize> = 2..=9;
    MOVE_LEN.contains(&text.len()) && text.iter().all(u8::is_ascii_graphic)
}
