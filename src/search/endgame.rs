//! The exact solver, asked about a position of any game.

use super::game::Search;
use super::searchers::Searchers;
use super::solution::Solution;
use crate::games::{AnyMove, AnyPosition, with_game};

/// Counts the empty squares of a position, if kifu solves the endgames of its game.
pub fn empties(position: &AnyPosition) -> Option<u32> {
    with_game!(position.game(), G => G::empties(position.typed::<G>()))
}

/// Solves a position for the side that moves next, if kifu solves the endgames of its game.
pub fn solve(searchers: &mut Searchers, position: &AnyPosition) -> Option<Solution<AnyMove>> {
    fn solve_as<G: Search>(searchers: &mut Searchers, position: &AnyPosition) -> Option<Solution<AnyMove>> {
        let Solution { margin, best } = G::solve(searchers, position.typed::<G>())?;
        Some(Solution { margin, best: best.map(AnyMove::new::<G>) })
    }
    with_game!(position.game(), G => solve_as::<G>(searchers, position))
}
