//! Held lines, found by the positions that they pass through.

use std::hash::BuildHasher;
use std::ops::Range;

use foldhash::quality::FixedState;

use super::held_lines::{HeldLine, HeldLines};
use super::question::{MoveTallies, Question};
use crate::games::{Game, GameKind};

/// So many of a key's top bits choose its shelf.
const SHELF_BITS: u32 = 12;

pub(super) struct LineIndex<G: Game> {
    game: GameKind,
    /// The lines that begin alike stand together.
    held: HeldLines<G>,
    /// Each shelf is sorted by key. A search within one reads far less memory than a search among all bundles would.
    shelves: Vec<Vec<Bundle>>,
}

/// All the lines that share their start and their first `plies` moves, and then play the same move or all end.
struct Bundle {
    /// A short hash of the position after `plies` moves. Other positions may have it too.
    key: u32,
    plies: u32,
    lines: Range<u32>,
}

/// All the lines that share their start and their first `plies` moves, before they are parted by the next.
struct Fork<G: Game> {
    position: G::Position,
    plies: usize,
    lines: Range<usize>,
}

impl<G: Game> LineIndex<G> {
    /// Sorts the lines into bundles. A move that many lines share is played only once, which makes this quick.
    pub(super) fn new(game: GameKind, mut held: HeldLines<G>) -> LineIndex<G> {
        let mut forks = forks_at_starts(game, &mut held.lines);
        let mut shelves = Vec::from_iter(std::iter::repeat_with(Vec::new).take(1 << SHELF_BITS));
        while let Some(Fork { position, plies, lines }) = forks.pop() {
            let key = key_of::<G>(&position);
            let mut first = lines.start;
            while first < lines.end {
                let next = held.lines[first].move_after(plies, &held.moves);
                let goes_on_alike = |line: &HeldLine<G>| line.move_after(plies, &held.moves) == next;
                let end = first + bring_to_front(&mut held.lines[first..lines.end], goes_on_alike);
                shelves[shelf_of(key)].push(Bundle {
                    key,
                    plies: plies as u32,
                    lines: first as u32..end as u32,
                });
                if let Some(played) = next {
                    let mut position = position;
                    G::play(&mut position, played);
                    forks.push(Fork { position, plies: plies + 1, lines: first..end });
                }
                first = end;
            }
        }
        for shelf in &mut shelves {
            shelf.sort_unstable_by_key(|bundle| bundle.key);
        }
        LineIndex { game, held, shelves }
    }

    /// Counts the moves that the lines play from a position, each line at its first visit.
    pub(super) fn count(&self, question: &Question<G>) -> MoveTallies<G> {
        let key = key_of::<G>(&question.line.end);
        let shelf = &self.shelves[shelf_of(key)];
        let first = shelf.partition_point(|bundle| bundle.key < key);
        let mut tallies = MoveTallies::default();
        for bundle in shelf[first..].iter().take_while(|bundle| bundle.key == key) {
            let plies = bundle.plies as usize;
            let lines = &self.held.lines[bundle.lines.start as usize..bundle.lines.end as usize];
            let moves = &self.held.moves[lines[0].moves.clone()];
            if let Some(form) = question.first_reached_by(lines[0].start(self.game), &moves[..plies]) {
                tallies
                    .add_all(form.visit(moves.get(plies).copied()), lines.iter().map(|line| &line.outcome));
            }
        }
        tallies
    }
}

/// Returns one fork of all the lines with the usual start, and one for each other line.
fn forks_at_starts<G: Game>(game: GameKind, lines: &mut [HeldLine<G>]) -> Vec<Fork<G>> {
    let usual_count = bring_to_front(lines, |line| line.unusual_start.is_none());
    let mut forks = vec![Fork { position: G::initial(game), plies: 0, lines: 0..usual_count }];
    for (index, line) in lines.iter().enumerate().skip(usual_count) {
        forks.push(Fork { position: line.start(game), plies: 0, lines: index..index + 1 });
    }
    forks
}

/// Returns a hash that a position shares with its symmetric forms.
fn key_of<G: Game>(position: &G::Position) -> u32 {
    let position = G::normalized(position);
    let mut sum: u64 = 0;
    for &symmetry in G::SYMMETRIES {
        sum = sum.wrapping_add(FixedState::default().hash_one(G::transform_position(&position, symmetry)));
    }
    sum as u32
}

fn shelf_of(key: u32) -> usize {
    (key >> (u32::BITS - SHELF_BITS)) as usize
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
