//! The margin of an endgame. A series of searches closes in on it from a guess.

use super::bounds::{BestSoFar, NO_MARGIN};
use super::context::{Context, Means, OwnTables, Stopped};
use super::large::LargeSearch;
use super::shared_table::SharedTable;
use crate::games::othello::Squares;
use crate::search::horizon::Confidence;
use crate::search::othello::discs::{Discs, WIPE_OUT};
use crate::search::othello::dispatch::with_kernel;
use crate::search::othello::kernel::Kernel;
use crate::search::othello::patterns::Board;
use crate::search::othello::shallow::{Shallow, Window};
use crate::search::othello::squares::each;
use crate::search::othello::weights::{DISC, Weights};
use crate::search::solution::Solution;
use crate::search::stop_signal::StopSignal;

/// The most empty squares that may be asked for. Each one more takes over twice as long.
pub const MOST_EMPTIES: u32 = 36;

/// The number of small endgames that are kept.
const OWN_ENTRIES: usize = 1 << 16;

/// The margin that a solve is to find, and the means that it has.
#[derive(Clone, Copy)]
pub struct Goal<'a> {
    /// Any margin up to this even one is reported as this one, with no best move.
    pub floor: i32,
    /// Any margin from this even one up is reported as this one.
    pub ceiling: i32,
    /// The moves that are left out, because they are known to get no more than the floor.
    pub settled: Squares,
    /// The margin that is expected, if there is a better guess than a shallow search's.
    pub guess: Option<i32>,
    pub confidence: Confidence,
    pub means: Means<'a>,
    pub stop: Option<&'a StopSignal>,
}

impl Goal<'_> {
    /// The exact margin, whatever it is and however long that takes.
    pub const EXACT: Goal<'static> = Goal {
        floor: NO_MARGIN,
        ceiling: WIPE_OUT,
        settled: 0,
        guess: None,
        confidence: Confidence::Certain,
        means: Means::UNLIMITED,
        stop: None,
    };
}

pub struct Solver<'a> {
    weights: Weights<'a>,
    own: OwnTables,
    table: SharedTable,
}

/// A move of the position that is being solved. The least is tried first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct RootMove {
    /// The estimate for the other side after the move, in parts of a disc.
    their_estimate: i32,
    square: u32,
}

impl<'a> Solver<'a> {
    pub fn new(weights: Weights<'a>) -> Solver<'a> {
        Solver { weights, own: OwnTables::new(OWN_ENTRIES), table: SharedTable::default() }
    }

    /// Returns the count of all the work so far. A node is as much work as a small endgame whose moves are sorted.
    pub fn nodes(&self) -> u64 {
        self.own.nodes()
    }

    /// Empties the tables, so that the nodes and the selective margins to come depend on nothing before.
    pub fn forget(&mut self) {
        // A solver that has not searched since it last forgot has nothing in its tables.
        if !self.table.is_unused() {
            self.own.small.table.clear();
            self.table.clear();
        }
    }

    /// Returns our final margin when both sides play perfectly, with empty squares going to the winner.
    pub fn solve(&mut self, discs: Discs) -> Solution<u32> {
        self.reach(discs, Goal::EXACT).expect("a solve with no last node is never stopped")
    }

    /// Returns our final margin as far as the goal asks for it.
    ///
    /// A certain answer does not depend on what was solved before: of equal moves it has the first in a fixed order.
    pub fn reach(&mut self, discs: Discs, goal: Goal) -> Result<Solution<u32>, Stopped> {
        with_kernel!(kernel => self.reach_by(kernel, discs, goal))
    }

    pub fn reach_by(
        &mut self,
        kernel: impl Kernel,
        discs: Discs,
        goal: Goal,
    ) -> Result<Solution<u32>, Stopped> {
        if kernel.moves(discs) == 0 && !kernel.can_they_move(discs) {
            return Ok(Solution { margin: discs.final_margin(), best: None });
        }
        let shallow = Shallow { kernel, weights: self.weights };
        let moves = self.root_moves(shallow, discs, kernel.moves(discs) & !goal.settled);
        let estimate = moves.first().map_or(0, |favourite| -favourite.their_estimate);
        let mut guess = goal.guess.unwrap_or(nearest_even_margin(estimate));
        if moves.is_empty() && goal.settled != 0 {
            return Ok(Solution { margin: goal.floor, best: None });
        }

        self.table.prepare(buckets_for(discs.empties(), goal.confidence));
        let Goal { confidence, means, .. } = goal;
        let split = goal.stop.map(StopSignal::as_split);
        let context = Context { shallow, table: &self.table, confidence, means, split };
        if confidence == Confidence::Certain {
            for &bolder in rehearsals(discs.empties()) {
                let search =
                    LargeSearch { context: Context { confidence: bolder, ..context }, own: &mut self.own };
                guess = close_in(search, discs, &moves, goal, guess)?.margin;
            }
        }
        close_in(LargeSearch { context, own: &mut self.own }, discs, &moves, goal, guess)
    }

    /// Lists these moves from the best to the worst, by a search that goes deeper as more squares are empty.
    fn root_moves(&mut self, shallow: Shallow<impl Kernel>, discs: Discs, squares: Squares) -> Vec<RootMove> {
        let depth = discs.empties().saturating_sub(10) / 2;
        self.own.memory.reset(1 << discs.empties().saturating_sub(5));
        let mut midgame = self.own.midgame(shallow);
        let board = Board::new(discs);
        let mut moves = Vec::new();
        for square in each(squares) {
            let next = shallow.play(&board, square);
            let their_estimate = midgame.value(&next, depth, Window::ALL);
            moves.push(RootMove { their_estimate, square });
        }
        moves.sort_unstable();
        moves
    }
}

/// Returns the selective searches that go before an exact one. They save more than they cost, because they leave a
/// good guess, and good moves in the table.
fn rehearsals(empties: u32) -> &'static [Confidence] {
    match empties {
        ..=16 => &[],
        17..=21 => &[Confidence::Fair],
        _ => &[Confidence::Fair, Confidence::High],
    }
}

/// Asks whether we get the guess, and then whether we get the bound that results, until the bounds meet.
fn close_in(
    mut search: LargeSearch<impl Kernel>,
    discs: Discs,
    moves: &[RootMove],
    goal: Goal,
    mut guess: i32,
) -> Result<Solution<u32>, Stopped> {
    let mut found = Solution { margin: goal.floor, best: None };
    let mut upper = goal.ceiling;
    while found.margin < upper {
        // Margins are even, so the least that would raise the lower bound is two more than it.
        let wanted = guess.clamp(found.margin + 2, upper);
        let tried = first_to_get(&mut search, discs, moves, wanted)?;
        if tried.margin >= wanted {
            found = Solution { margin: tried.margin.min(upper), best: tried.best };
        } else {
            upper = tried.margin;
        }
        guess = tried.margin;
    }
    Ok(found)
}

/// Returns the first move that gets a margin of at least `wanted`, with a lower bound on that margin.
/// If there is no such move, it returns an upper bound.
fn first_to_get(
    search: &mut LargeSearch<impl Kernel>,
    discs: Discs,
    moves: &[RootMove],
    wanted: i32,
) -> Result<Solution<u32>, Stopped> {
    if moves.is_empty() {
        return Ok(Solution { margin: search.search(discs, wanted - 1)?, best: None });
    }
    let mut best = BestSoFar::NONE;
    for &RootMove { square, .. } in moves {
        best.consider(square, search.search_move(discs, square, wanted - 1)?);
        if best.margin >= wanted {
            break;
        }
    }
    Ok(Solution { margin: best.margin, best: Some(best.square) })
}

/// Returns the size of table that a solve wants. A small one is quick to make and stays in the cache.
fn buckets_for(empties: u32, confidence: Confidence) -> usize {
    1 << match empties {
        ..=12 => 6,
        13..=18 => 12,
        27.. if confidence == Confidence::Certain => 20,
        _ => 17,
    }
}

/// Rounds a value in parts of a disc to an even number of discs.
pub fn nearest_even_margin(value: i32) -> i32 {
    2 * (value + DISC).div_euclid(2 * DISC)
}
