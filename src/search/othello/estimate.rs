//! The best estimate that some amount of work can give. Each search looks further than the last, and starts from its result.

use super::discs::{Discs, WIPE_OUT};
use super::endgame::MOST_EMPTIES;
use super::searcher::{Finding, Question, Searcher};
use super::shallow::Window;
use super::weights::DISC;
use crate::search::horizon::{Confidence, Horizon};

/// A search costs about this many times as much as all those before it.
const GROWTH: u64 = 2;
/// A search to the end, whose cost is hard to foresee, is given up when all have cost this many times the allowance.
const OVERRUN: u64 = 2;
/// When a search of some depth stops this few squares short of the end, one to the end is the better next step.
pub const NEAR_END: u32 = 10;

/// The point at which an estimate is good enough.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    Depth(u32),
    Nodes(u64),
}

impl Allowance {
    /// Returns roughly the nodes that it costs.
    pub fn nodes(self) -> u64 {
        match self {
            Allowance::Depth(depth) => 8 << depth,
            Allowance::Nodes(nodes) => nodes,
        }
    }
}

/// The result of the last search that was finished.
#[derive(Clone, Copy)]
pub struct Estimate {
    pub horizon: Horizon,
    pub found: Finding,
    /// The most nodes for each further search to the end of the game, such as that of another move.
    pub further_nodes: Option<u64>,
}

impl Searcher {
    /// Estimates a position. The result depends on nothing that was searched before.
    pub fn estimate(&mut self, discs: Discs, allowance: Allowance) -> Estimate {
        self.begin_afresh(allowance.nodes());
        match allowance {
            Allowance::Depth(depth) => self.deepen_to(discs, depth),
            Allowance::Nodes(nodes) => self.deepen_within(discs, nodes),
        }
    }

    fn deepen_to(&mut self, discs: Discs, depth: u32) -> Estimate {
        let mut found = Finding { value: 0, best: None };
        for step in (2 - depth % 2..=depth).step_by(2) {
            let horizon = Horizon::Depth(step);
            found = self.answer(Question { discs, horizon, guess: found.value, window: Window::ALL });
        }
        Estimate { horizon: Horizon::Depth(depth), found, further_nodes: None }
    }

    fn deepen_within(&mut self, discs: Discs, nodes: u64) -> Estimate {
        let first_node = self.nodes();
        let mut estimate = self.deepen_to(discs, 2);
        while let Some(horizon) = estimate.next_horizon(discs.empties()) {
            let spent = self.nodes() - first_node;
            if spent * GROWTH > nodes {
                break;
            }
            let question = Question { discs, horizon, guess: estimate.found.value, window: Window::ALL };
            let Ok(found) = self.answer_within(question, Some(OVERRUN * nodes - spent)) else { break };
            estimate = Estimate { horizon, found, further_nodes: Some(OVERRUN * nodes) };
        }
        estimate
    }
}

impl Estimate {
    /// Returns the amount by which the value is too high on average, in a position with so many empty squares.
    ///
    /// A search of some depth favours whoever moves last in it. Left in, that would make a game's values zigzag.
    /// The amounts are about half the mean difference between a move's value and that of the next position, in tournaments.
    pub fn bias(self, empties: u32) -> i32 {
        let Horizon::Depth(depth) = self.horizon else { return 0 };
        let last_movers_gain = match empties.saturating_sub(depth) {
            _ if self.has_seen_wipe_out() => 0,
            0 => 0,
            // The weights of these stages are fitted to exact margins, and err the other way.
            1..=12 => -3 * DISC / 4,
            13..=42 => 3 * DISC / 4,
            _ => DISC / 2,
        };
        let do_we_move_last = depth % 2 == 1;
        if do_we_move_last { last_movers_gain } else { -last_movers_gain }
    }

    fn has_seen_wipe_out(self) -> bool {
        self.found.value.abs() == WIPE_OUT * DISC
    }

    /// Returns the horizon of the next search, unless none can do better.
    fn next_horizon(self, empties: u32) -> Option<Horizon> {
        match self.horizon {
            Horizon::Depth(_) if self.has_seen_wipe_out() => None,
            // Depths rise by two, because an estimate favours whoever moved last.
            Horizon::Depth(depth) if depth + NEAR_END < empties => Some(Horizon::Depth(depth + 2)),
            Horizon::Depth(_) => (empties <= MOST_EMPTIES).then_some(Horizon::End(Confidence::Low)),
            Horizon::End(confidence) => confidence.next().map(Horizon::End),
        }
    }
}
