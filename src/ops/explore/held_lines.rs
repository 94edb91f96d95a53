//! The beginnings of records, held until all are read, and then asked about one position after another.

use std::ops::Range;

use super::question::{MoveTallies, Question};
use super::tally::RatedOutcome;
use crate::games::{Game, GameKind, Line};
use crate::ops::identity::explored_position_digest;

pub(super) struct HeldLines<G: Game> {
    lines: Vec<HeldLine<G>>,
    /// The moves of all the lines, one line after another.
    moves: Vec<G::Move>,
}

struct HeldLine<G: Game> {
    /// Most records have the usual start, so it takes no room.
    unusual_start: Option<Box<G::Position>>,
    /// The place of the line's moves in [`HeldLines::moves`].
    moves: Range<usize>,
    outcome: RatedOutcome,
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
    fn start(&self, game: GameKind) -> G::Position {
        self.unusual_start.as_deref().copied().unwrap_or_else(|| G::initial(game))
    }

    fn move_after(&self, plies: usize, all_moves: &[G::Move]) -> Option<G::Move> {
        all_moves[self.moves.clone()].get(plies).copied()
    }
}

/// Held lines, in such an order that those which begin alike stand together, with a way to find them by position.
pub(super) struct LineIndex<G: Game> {
    game: GameKind,
    held: HeldLines<G>,
    /// These are sorted by their keys.
    bundles: Vec<Bundle>,
}

/// All the lines that share their start and their first `plies` moves.
struct Bundle {
    /// A short hash of the position that those moves lead to. Other positions may have it too.
    key: u32,
    plies: u32,
    lines: Range<u32>,
}

/// A bundle that is still to be parted by its next moves.
struct OpenBundle<G: Game> {
    position: G::Position,
    plies: usize,
    lines: Range<usize>,
}

impl<G: Game> LineIndex<G> {
    /// Sorts the lines into bundles. A move that many lines share is played only once, which makes this quick.
    pub(super) fn new(game: GameKind, mut held: HeldLines<G>) -> LineIndex<G> {
        let mut open = open_at_starts(game, &mut held.lines);
        let mut bundles = Vec::new();
        let mut scratch = Vec::new();
        while let Some(OpenBundle { position, plies, lines }) = open.pop() {
            let key = key_of::<G>(&position, &mut scratch);
            bundles.push(Bundle { key, plies: plies as u32, lines: lines.start as u32..lines.end as u32 });
            let mut first = lines.start;
            while first < lines.end {
                let next = held.lines[first].move_after(plies, &held.moves);
                let goes_on_alike = |line: &HeldLine<G>| line.move_after(plies, &held.moves) == next;
                let end = first + bring_to_front(&mut held.lines[first..lines.end], goes_on_alike);
                if let Some(played) = next {
                    let mut position = position;
                    G::play(&mut position, played);
                    open.push(OpenBundle { position, plies: plies + 1, lines: first..end });
                }
                first = end;
            }
        }
        bundles.sort_unstable_by_key(|bundle| bundle.key);
        LineIndex { game, held, bundles }
    }

    /// Counts the moves that the lines play from a position, each line at its first visit.
    pub(super) fn count(&self, question: &Question<G>) -> MoveTallies<G> {
        let key = key_of::<G>(&question.line.end, &mut Vec::new());
        let first = self.bundles.partition_point(|bundle| bundle.key < key);
        let mut tallies = MoveTallies::default();
        for bundle in self.bundles[first..].iter().take_while(|bundle| bundle.key == key) {
            let plies = bundle.plies as usize;
            let lines = &self.held.lines[bundle.lines.start as usize..bundle.lines.end as usize];
            let shared_moves = &self.held.moves[lines[0].moves.clone()][..plies];
            let Some(form) = question.first_reached_by(lines[0].start(self.game), shared_moves) else {
                continue;
            };
            for line in lines {
                tallies.add(form.visit(line.move_after(plies, &self.held.moves)), &line.outcome);
            }
        }
        tallies
    }
}

/// Returns one bundle of all the lines with the usual start, and one for each other line.
fn open_at_starts<G: Game>(game: GameKind, lines: &mut [HeldLine<G>]) -> Vec<OpenBundle<G>> {
    let usual_count = bring_to_front(lines, |line| line.unusual_start.is_none());
    let mut open = Vec::new();
    if usual_count > 0 {
        open.push(OpenBundle { position: G::initial(game), plies: 0, lines: 0..usual_count });
    }
    for (index, line) in lines.iter().enumerate().skip(usual_count) {
        open.push(OpenBundle { position: line.start(game), plies: 0, lines: index..index + 1 });
    }
    open
}

fn key_of<G: Game>(position: &G::Position, scratch: &mut Vec<u8>) -> u32 {
    explored_position_digest::<G>(position, scratch) as u32
}

/// Moves the items that pass a test before the others, and counts them.
fn bring_to_front<T>(items: &mut [T], passes: impl Fn(&T) -> bool) -> usize {
    let mut count = 0;
    for index in 0..items.len() {
        if passes(&items[index]) {
            items.swap(count, index);
            count += 1;
        }
    }
    count
}
