//! One way to ask for the value of a position, however far the search is to look. Values are in parts of a [`DISC`].

use std::sync::Arc;

use super::discs::Discs;
use super::dispatch::with_kernel;
use super::endgame::{Goal, Means, Solver, Stopped, nearest_even_margin};
use super::midgame::{Memory, Midgame};
use super::move_order::NO_SQUARE;
use super::patterns::Board;
use super::shallow::{BEYOND, Shallow, Window};
use super::weights::{DISC, FITTED};
use crate::search::horizon::{Confidence, Horizon};
use crate::search::spare_cores::SpareCores;
use crate::search::stop_signal::StopSignal;

/// A search of some depth first tries a window that reaches this far to each side of its guess.
const GUESS_SLACK: i32 = 2 * DISC;

/// Our value, and the move that has it if one is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub value: i32,
    pub best: Option<u32>,
}

/// A move, and our value after it.
#[derive(Clone, Copy)]
pub struct MoveValue {
    pub square: u32,
    pub value: i32,
}

/// The question that a search is to answer.
#[derive(Clone, Copy)]
pub struct Question {
    pub discs: Discs,
    pub horizon: Horizon,
    /// The value that is expected.
    pub guess: i32,
    /// Outside this window a bound will do.
    pub window: Window,
}

/// The tables of one thread's searches.
pub struct Searcher {
    pub solver: Solver<'static>,
    memory: Memory,
    /// The cores over which an exact search may spread.
    cores: Option<Arc<SpareCores>>,
}

impl Searcher {
    pub fn new(cores: Option<Arc<SpareCores>>) -> Searcher {
        Searcher { solver: Solver::new(FITTED), memory: Memory::default(), cores }
    }

    /// Returns the count of all the work so far.
    pub fn nodes(&self) -> u64 {
        self.solver.nodes() + self.memory.nodes
    }

    /// Forgets all that is known, so that the answers to come depend on nothing before, and makes room for so many nodes.
    pub fn begin_afresh(&mut self, nodes: u64) {
        self.solver.forget();
        self.memory.reset(nodes);
    }

    /// Answers a question, however long that takes.
    pub fn answer(&mut self, question: Question) -> Finding {
        self.answer_within(question, None).expect("a search with no limit is never stopped")
    }

    /// Answers a question, unless it looks to the end of the game and needs more than so many nodes.
    pub fn answer_within(&mut self, question: Question, nodes: Option<u64>) -> Result<Finding, Stopped> {
        self.answer_unless_stopped(question, nodes, None)
    }

    /// Answers a question, unless it looks to the end of the game and the signal is raised meanwhile.
    pub fn answer_until(&mut self, question: Question, stop: &StopSignal) -> Result<Finding, Stopped> {
        self.answer_unless_stopped(question, None, Some(stop))
    }

    fn answer_unless_stopped(
        &mut self,
        question: Question,
        nodes: Option<u64>,
        stop: Option<&StopSignal>,
    ) -> Result<Finding, Stopped> {
        let confidence = match question.horizon {
            Horizon::Depth(depth) => return Ok(self.search_from_guess(question, depth)),
            Horizon::End(confidence) => confidence,
        };
        let goal = Goal {
            floor: even_margin_below(question.window.alpha),
            ceiling: -even_margin_below(-question.window.beta),
            guess: Some(nearest_even_margin(question.guess)),
            confidence,
            stop,
            ..Goal::EXACT
        };
        self.search_to_end(question.discs, goal, nodes)
    }

    /// Solves a position. `known` is a move whose exact value is known, and is taken as the best unless another is better.
    pub fn solve(&mut self, discs: Discs, known: Option<MoveValue>) -> Finding {
        self.solve_within(discs, known, None).expect("a search with no limit is never stopped")
    }

    /// Solves a position as [`Searcher::solve`] does, unless that needs more than so many nodes.
    pub fn solve_within(
        &mut self,
        discs: Discs,
        known: Option<MoveValue>,
        nodes: Option<u64>,
    ) -> Result<Finding, Stopped> {
        let Some(MoveValue { square, value }) = known else {
            return self.search_to_end(discs, Goal::EXACT, nodes);
        };
        let floor = value / DISC;
        let goal = Goal { floor, settled: 1 << square, guess: Some(floor), ..Goal::EXACT };
        let found = self.search_to_end(discs, goal, nodes)?;
        Ok(Finding { best: found.best.or(Some(square)), ..found })
    }

    fn search_to_end(&mut self, discs: Discs, goal: Goal, nodes: Option<u64>) -> Result<Finding, Stopped> {
        let _own_core = self.cores.as_deref().map(SpareCores::take);
        // Only an exact answer is the same however the threads happen to share the work.
        let means = match (nodes, self.cores.as_deref()) {
            (Some(nodes), _) => Means::UpToNode(self.solver.nodes() + nodes),
            (None, Some(cores)) if goal.confidence == Confidence::Certain => Means::Cores(cores),
            (None, _) => Means::UNLIMITED,
        };
        let solution = self.solver.reach(discs, Goal { means, ..goal })?;
        Ok(Finding { value: solution.margin * DISC, best: solution.best })
    }

    fn search_from_guess(&mut self, question: Question, depth: u32) -> Finding {
        let Question { discs, guess, window, .. } = question;
        let near_guess = Window {
            alpha: window.alpha.max(guess - GUESS_SLACK),
            beta: window.beta.min(guess + GUESS_SLACK),
        };
        if near_guess.alpha < near_guess.beta {
            let found = self.search(discs, depth, near_guess);
            if near_guess.has(found.value) || !window.has(found.value) {
                return found;
            }
        }
        self.search(discs, depth, window)
    }

    fn search(&mut self, discs: Discs, depth: u32, window: Window) -> Finding {
        let _own_core = self.cores.as_deref().map(SpareCores::take);
        let board = Board::new(discs);
        let found = with_kernel!(kernel => {
            let shallow = Shallow { kernel, weights: FITTED };
            Midgame { shallow, memory: &mut self.memory }.search(&board, depth, window)
        });
        let best = (found.best != NO_SQUARE).then_some(found.best.into());
        Finding { value: found.value, best }
    }
}

/// Returns the greatest even number of discs that is not above a value.
fn even_margin_below(value: i32) -> i32 {
    2 * value.max(-BEYOND).div_euclid(2 * DISC)
}
