//! The beginnings of records, held until all are read.

use std::ops::Range;

use super::tally::RatedOutcome;
use crate::games::{Game, Line};

pub(super) struct HeldLines<G: Game> {
    pub(super) lines: Vec<HeldLine<G>>,
    /// The moves of all the lines, one line after another.
    pub(super) moves: Vec<G::Move>,
}

pub(super) struct HeldLine<G: Game> {
    /// Most records have the usual start, so it takes no room.
    pub(super) unusual_start: Option<Box<G::Position>>,
    /// The place of the line's moves in [`HeldLines::moves`].
    pub(super) moves: Range<usize>,
    pub(super) outcome: RatedOutcome,
}

impl<G: Game> Default for HeldLines<G> {
    fn default() -> HeldLines<G> {
        HeldLines { lines: Vec::new(), moves: Vec::new() }
    }
}

impl<G: Game> HeldLines<G> {
    /// Holds no more than the first `plies` moves of a line.
    pub(super) fn add(&mut self, line: &Line<G>, plies: usize, outcome: RatedOutcome) {
        let unusual_start = if line.has_usual_start() { None } else { Some(Box::new(line.start)) };
        let first_move = self.moves.len();
        self.moves.extend_from_slice(&line.moves[..plies.min(line.moves.len())]);
        self.lines.push(HeldLine { unusual_start, moves: first_move..self.moves.len(), outcome });
    }

    /// Takes over the lines of another set, and leaves it empty.
    pub(super) fn append(&mut self, other: &mut HeldLines<G>) {
        let offset = self.moves.len();
        self.moves.append(&mut other.moves);
        for line in &mut other.lines {
            line.moves = line.moves.start + offset..line.moves.end + offset;
        }
        self.lines.append(&mut other.lines);
    }
}

impl<G: Game> HeldLine<G> {
    pub(super) fn move_after(&self, plies: usize, all_moves: &[G::Move]) -> Option<G::Move> {
        all_moves[self.moves.clone()].get(plies).copied()
    }
}
