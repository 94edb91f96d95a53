//! The games that the search plays against itself, and the values that their positions are taken to have.

use std::ops::Range;

use crate::games::Rng;
use crate::search::othello::discs::Discs;
use crate::search::othello::endgame::Solver;
use crate::search::othello::kernel::Kernel;
use crate::search::othello::move_order::{MOST_RANKED, MoveOrder, PackedMove};
use crate::search::othello::patterns::Board;
use crate::search::othello::searcher::Finding;
use crate::search::othello::shallow::{BEYOND, Shallow, Window};
use crate::search::othello::squares::each;
use crate::search::othello::weights::DISC;

/// The number of random moves with which a game opens.
const OPENING_MOVES: Range<usize> = 1..12;
/// After the opening, one move in so many is random.
const RANDOM_MOVE_ODDS: usize = 16;
/// Positions are solved from this many empty squares on.
const SOLVED_EMPTIES: u32 = 12;
/// Once positions are solved, the moves need not be good, and are chosen at this depth.
const ENDGAME_DEPTH: u32 = 1;
/// A position with fewer empty squares than this is not learnt from.
const FEWEST_EMPTIES: u32 = 5;

/// The way in which the games of one round are played and labelled.
#[derive(Clone, Copy)]
pub struct Manner {
    pub depth: u32,
    /// The share of a position's label that comes from the next position's, and not from its own search.
    pub later_share: f32,
}

/// A position, and the margin in discs that it is taken to have.
#[derive(Clone, Copy)]
pub struct Sample {
    pub discs: Discs,
    pub label: f32,
}

/// A position that arose in a game.
struct Visit {
    discs: Discs,
    /// The margin in discs that the search or the solver gave it.
    value: f32,
    was_best_played: bool,
}

/// Plays one game, with a random opening and a few random moves after it, and returns its samples.
pub fn play(
    search: Shallow<impl Kernel>,
    solver: &mut Solver,
    manner: Manner,
    rng: &mut impl Rng,
) -> Vec<Sample> {
    let kernel = search.kernel;
    let opening_moves = OPENING_MOVES.start + rng.below(OPENING_MOVES.len());
    let mut discs = Discs::START;
    let mut visits = Vec::new();
    while discs.empties() >= FEWEST_EMPTIES && (kernel.moves(discs) != 0 || kernel.can_they_move(discs)) {
        let is_solved = discs.empties() <= SOLVED_EMPTIES;
        let depth = if is_solved { ENDGAME_DEPTH } else { manner.depth };
        let found = kernel.run(
            #[inline(always)]
            || choose(search, &Board::new(discs), depth),
        );
        let value = if is_solved { solver.solve(discs).margin * DISC } else { found.value };
        let is_random = visits.len() < opening_moves || rng.below(RANDOM_MOVE_ODDS) == 0;
        let played = if is_random { random_move(kernel, discs, rng) } else { found.best };

        let value = value as f32 / DISC as f32;
        visits.push(Visit { discs, value, was_best_played: played == found.best });
        discs = match played {
            Some(square) => kernel.play(discs, square),
            None => discs.passed(),
        };
    }
    label(&visits, solver.solve(discs).margin as f32, manner.later_share)
}

/// Returns the best move. Of equal moves it takes the first in an order of its own, so that the games stay the same
/// when the searches come to order their moves otherwise.
#[inline(always)]
fn choose(search: Shallow<impl Kernel>, board: &Board, depth: u32) -> Finding {
    let moves = search.kernel.moves(board.discs);
    if moves == 0 {
        return Finding { best: None, value: search.value(board, depth, Window::ALL) };
    }
    let mut buffer = [PackedMove::default(); MOST_RANKED];
    let mut order = MoveOrder::new(
        moves,
        &mut buffer,
        #[inline(always)]
        |square| search.estimate(&search.play(board, square)),
    );
    let mut found = Finding { best: None, value: -BEYOND };
    while let Some(square) = order.pop() {
        let better = Window { alpha: found.value, beta: BEYOND };
        let value = -search.value(&search.play(board, square), depth - 1, better.theirs());
        if value > found.value {
            found = Finding { best: Some(square), value };
        }
    }
    found
}

fn random_move(kernel: impl Kernel, discs: Discs, rng: &mut impl Rng) -> Option<u32> {
    let moves = kernel.moves(discs);
    let index = rng.below(moves.count_ones().max(1) as usize);
    each(moves).nth(index)
}

/// Labels the positions of a game, from its end backwards. `last_margin` is that of the position after them.
/// Each label that is not exact is the search's value, corrected by what followed.
fn label(visits: &[Visit], last_margin: f32, later_share: f32) -> Vec<Sample> {
    // These two are those of the next position, and so are the other side's.
    let mut next_label = last_margin;
    let mut next_value = last_margin;
    let mut samples = Vec::new();
    for visit in visits.iter().rev() {
        // The value that a random move threw away is not held against the position before it.
        let expected = if visit.was_best_played { visit.value } else { -next_value };
        let surprise = if visit.discs.empties() <= SOLVED_EMPTIES { 0.0 } else { -next_label - expected };
        let label = visit.value + later_share * surprise;
        samples.push(Sample { discs: visit.discs, label });
        next_label = label;
        next_value = visit.value;
    }
    samples
}
