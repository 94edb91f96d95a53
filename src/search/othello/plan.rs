//! The work that analysis spends on Othello, for each effort.

use super::endgame::MOST_EMPTIES;
use super::estimate::Allowance;
use crate::search::effort::Effort;
use crate::search::searchers::Settings;

/// The greatest depth that may be asked for.
pub const GREATEST_DEPTH: u32 = 20;

/// The greatest effort solves up to about this many empty squares, while it has found no decisive move.
pub const DEEP_EMPTIES: u32 = 28;

/// Roughly the nodes that one core searches in a second.
const NODES_PER_SECOND: f64 = 4e6;

/// With at most this many empty squares, a search can look to the end of the game in a few times the usual nodes.
const NEAR_END_EMPTIES: u32 = 24;
const NEAR_END_FACTOR: u64 = 4;
/// A position that is all of its record can look to the end from further off, with as many nodes as a whole game has.
const LONE_FACTOR: u64 = 90;

/// The positions that are solved beyond the usual ones, for as long as no move has been found that decided the game.
#[derive(Clone, Copy)]
pub struct Hunt {
    /// Up to this many empty squares, it uses all its nodes if need be.
    pub promised_empties: u32,
    /// It goes on up to this many, for as long as the solves have been cheap.
    pub most_empties: u32,
    pub nodes: u64,
}

#[derive(Clone, Copy)]
pub struct Plan {
    /// Every position with at most this many empty squares is solved.
    pub solved_empties: u32,
    pub hunt: Option<Hunt>,
    /// The allowance of an estimate in the middle of a game.
    pub usual: Allowance,
}

impl Plan {
    pub fn of(settings: &Settings) -> Plan {
        let mut plan = match settings.effort {
            Effort::Quick => Plan { solved_empties: 20, hunt: None, usual: Allowance::Depth(8) },
            Effort::Normal => Plan {
                solved_empties: 20,
                hunt: Some(Hunt { promised_empties: 24, most_empties: 26, nodes: 20_000_000 }),
                usual: Allowance::Nodes(100_000),
            },
            Effort::Deep => Plan {
                solved_empties: 24,
                hunt: Some(Hunt { promised_empties: DEEP_EMPTIES, most_empties: 30, nodes: 250_000_000 }),
                usual: Allowance::Nodes(1_000_000),
            },
        };
        if let Some(empties) = settings.empties {
            plan.solved_empties = empties;
            plan.hunt = None;
        }
        if let Some(depth) = settings.depth() {
            plan.usual = Allowance::Depth(depth.min(GREATEST_DEPTH));
        }
        plan
    }

    /// Returns the most empty squares of a position that may come to be solved.
    pub fn most_solved_empties(&self) -> u32 {
        self.hunt.map_or(self.solved_empties, |hunt| hunt.most_empties)
    }

    /// Returns the allowance of an estimate in a game.
    pub fn in_game(&self, empties: u32) -> Allowance {
        self.times(if empties <= NEAR_END_EMPTIES { NEAR_END_FACTOR } else { 1 })
    }

    /// Returns the allowance of an estimate that is all of its record.
    pub fn alone(&self, empties: u32) -> Allowance {
        let is_far_endgame = (NEAR_END_EMPTIES + 1..=MOST_EMPTIES).contains(&empties);
        self.times(if is_far_endgame { LONE_FACTOR } else { NEAR_END_FACTOR })
    }

    fn times(&self, factor: u64) -> Allowance {
        match self.usual {
            Allowance::Depth(_) => self.usual,
            Allowance::Nodes(nodes) => Allowance::Nodes(factor * nodes),
        }
    }

    /// Returns roughly how long one core takes over a record, given the empty squares at its start and its end.
    pub fn seconds(&self, at_start: u32, at_end: u32) -> f64 {
        let mut nodes = 0;
        let mut seconds = 0.0;
        for empties in at_end..=at_start {
            if empties <= self.solved_empties {
                // The solves of a game start from the value of the next position, which saves some of the work.
                let share = if empties == at_end { 1.0 } else { 0.6 };
                seconds += share * seconds_to_solve(empties);
            } else if at_start == at_end {
                nodes += self.alone(empties).nodes();
            } else {
                nodes += self.in_game(empties).nodes();
            }
        }
        if let Some(hunt) = self.hunt
            && (at_end..at_start).contains(&self.solved_empties)
        {
            // Most games end the hunt early, or never begin it.
            nodes += hunt.nodes / 5;
        }
        seconds + nodes as f64 / NODES_PER_SECOND
    }
}

/// Returns roughly how long one core takes to solve a position from a tournament.
pub fn seconds_to_solve(empties: u32) -> f64 {
    const SECONDS_AT_20: f64 = 0.085;
    const GROWTH_PER_SQUARE: f64 = 2.1;
    SECONDS_AT_20 * GROWTH_PER_SQUARE.powi(empties as i32 - 20)
}
