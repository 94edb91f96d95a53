//! Solving a position, unless a journal has its solution.

use serde::{Deserialize, Serialize};

use super::positions::{empties, solve};
use crate::games::othello::{Othello, Position, Square};
use crate::games::{Notate, Rules};
use crate::search::searchers::Searchers;
use crate::search::solution::Solution;

/// A position with fewer empty squares than this is solved about as quickly as it is looked up.
const LEAST_KEPT_EMPTIES: u32 = 10;

#[derive(Serialize, Deserialize)]
struct KeptSolution {
    margin: i32,
    /// The place of the best move among the legal ones.
    best: Option<usize>,
}

/// Solves a position, and keeps the solution if the searchers have a journal.
pub fn solve_or_recall(searchers: &mut Searchers, position: &Position) -> Solution<Square> {
    let is_worth_keeping = empties(position) >= LEAST_KEPT_EMPTIES;
    let journal = if is_worth_keeping { searchers.settings.journal.clone() } else { None };
    let Some(journal) = journal else { return solve(searchers.solver(), position) };

    let question = format!("solve {}", Othello::position_string(position));
    let legal = Othello::legal_moves(position);
    if let Some(KeptSolution { margin, best }) = journal.recall(question.as_bytes()) {
        return Solution { margin, best: best.and_then(|place| legal.get(place).copied()) };
    }
    let solution = solve(searchers.solver(), position);
    let best = legal.iter().position(|&square| Some(square) == solution.best);
    journal.keep(question.as_bytes(), &KeptSolution { margin: solution.margin, best });
    solution
}
