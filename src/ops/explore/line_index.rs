//! Held lines, found by the positions that they pass through.

use std::ops::Range;

use super::held_lines::{HeldLine, HeldLines};
use super::question::{MoveTallies, Visit};
use crate::games::{Game, GameKind, Symmetry};
use crate::ops::identity::{PositionKey, StandardForm};

const BUCKET_COUNT: usize = 4096;

pub(super) struct LineIndex<G: Game> {
    /// The lines that begin alike stand together.
    held: HeldLines<G>,
    /// Each bucket is sorted. A search within one reads far less memory than a search among all bundles would.
    buckets: Vec<Vec<Bundle>>,
}

/// All the lines that share their start and their first `plies` moves, and then play the same move or all end.
#[derive(Clone)]
struct Bundle {
    /// The key of the position after `plies` moves.
    key: PositionKey,
    /// The symmetry that turns that position into its standard form.
    symmetry: Symmetry,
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
        let mut buckets = vec![Vec::new(); BUCKET_COUNT];
        let mut scratch = Vec::new();
        while let Some(Fork { position, plies, lines }) = forks.pop() {
            let form = StandardForm::of::<G>(&position, &mut scratch);
            let mut first = lines.start;
            while first < lines.end {
                let next = held.lines[first].move_after(plies, &held.moves);
                let goes_on_alike = |line: &HeldLine<G>| line.move_after(plies, &held.moves) == next;
                let end = first + bring_to_front(&mut held.lines[first..lines.end], goes_on_alike);
                buckets[bucket_of(form.key)].push(Bundle::new(form, plies, first..end));
                if let Some(played) = next {
                    let mut position = position;
                    G::play(&mut position, played);
                    forks.push(Fork { position, plies: plies + 1, lines: first..end });
                }
                first = end;
            }
        }
        for bucket in &mut buckets {
            sort_and_drop_returns(bucket);
        }
        LineIndex { held, buckets }
    }

    /// Counts the moves that the lines play from a position, each line at its first visit.
    pub(super) fn count(&self, position: &G::Position) -> MoveTallies<G> {
        let form = StandardForm::of::<G>(position, &mut Vec::new());
        let mover = G::mover(position);
        // Each of these symmetries is its own inverse, so the second one leads from the standard form to the position.
        let turned_to_fit = |played, own| G::transform_move(G::transform_move(played, own), form.symmetry());

        let bucket = &self.buckets[bucket_of(form.key)];
        let first = bucket.partition_point(|bundle| bundle.key.0 < form.key.0);
        let mut tallies = MoveTallies::default();
        for bundle in bucket[first..].iter().take_while(|bundle| bundle.key == form.key) {
            let lines = &self.held.lines[bundle.lines.start as usize..bundle.lines.end as usize];
            let next = lines[0].move_after(bundle.plies as usize, &self.held.moves);
            let visit = Visit { next: next.map(|played| turned_to_fit(played, bundle.symmetry)), mover };
            tallies.add_all(visit, lines.iter().map(|line| &line.outcome));
        }
        tallies
    }
}

impl Bundle {
    fn new(form: StandardForm, plies: usize, lines: Range<usize>) -> Bundle {
        let lines = lines.start as u32..lines.end as u32;
        Bundle { key: form.key, symmetry: form.symmetry(), plies: plies as u32, lines }
    }
}

/// Sorts bundles by their keys, and removes those whose lines have been in the same position before.
fn sort_and_drop_returns(bundles: &mut Vec<Bundle>) {
    bundles.sort_unstable_by_key(|bundle| (bundle.key.0, bundle.lines.start, bundle.plies));
    // The lines of two bundles are apart, or else the later bundle's are among the earlier one's.
    bundles.dedup_by(|later, kept| later.key == kept.key && later.lines.start < kept.lines.end);
}

/// Returns one fork of all the lines with the usual start, and one for each other line.
fn forks_at_starts<G: Game>(game: GameKind, lines: &mut [HeldLine<G>]) -> Vec<Fork<G>> {
    let usual_count = bring_to_front(lines, |line| line.unusual_start.is_none());
    let mut forks = vec![Fork { position: G::initial(game), plies: 0, lines: 0..usual_count }];
    for (index, line) in lines.iter().enumerate() {
        if let Some(start) = &line.unusual_start {
            forks.push(Fork { position: **start, plies: 0, lines: index..index + 1 });
        }
    }
    forks
}

fn bucket_of(key: PositionKey) -> usize {
    key.0 as usize % BUCKET_COUNT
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
