//! The solver, checked against a plain search and against itself.

use std::num::NonZeroUsize;

use fastrand::Rng;

use super::last_flips::last_flips;
use super::stability::their_stable_discs;
use super::{Goal, Means, Solver, Stopped};
use crate::search::horizon::Confidence;
use crate::search::othello::discs::Discs;
use crate::search::othello::kernel::{Kernel, Portable};
use crate::search::othello::squares::{count, each};
use crate::search::othello::tests::{after_random_turn, random_position};
use crate::search::othello::weights::FITTED;
use crate::search::spare_cores::SpareCores;

fn minimax(discs: Discs) -> i32 {
    let margins = each(Portable.moves(discs)).map(|square| -minimax(Portable.play(discs, square)));
    match margins.max() {
        Some(margin) => margin,
        None if Portable.can_they_move(discs) => -minimax(discs.passed()),
        None => discs.final_margin(),
    }
}

#[test]
fn the_solver_agrees_with_minimax() {
    let mut rng = Rng::with_seed(1);
    let mut solver = Solver::new(FITTED);
    for empties in (0..=9).cycle().take(600).chain([10, 10, 11, 11, 12]) {
        let discs = random_position(&mut rng, empties);
        let solution = solver.solve(discs);
        assert_eq!(solution.margin, minimax(discs), "{discs:?}");

        let has_move = Portable.moves(discs) != 0;
        let margin_of_best = solution.best.map(|square| -minimax(Portable.play(discs, square)));
        assert_eq!(margin_of_best, has_move.then_some(solution.margin), "{discs:?}");
    }
}

/// Returns the margin, or the nearer end of `alpha..=beta`. Trying the moves with few replies first makes it quick enough.
fn alpha_beta(discs: Discs, mut alpha: i32, beta: i32) -> i32 {
    let mut nexts = Vec::from_iter(each(Portable.moves(discs)).map(|square| Portable.play(discs, square)));
    if nexts.is_empty() && !Portable.can_they_move(discs) {
        return discs.final_margin().clamp(alpha, beta);
    }
    if nexts.is_empty() {
        nexts.push(discs.passed());
    }
    nexts.sort_by_cached_key(|&next| count(Portable.moves(next)));
    for next in nexts {
        if alpha < beta {
            alpha = -alpha_beta(next, -beta, -alpha);
        }
    }
    alpha
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_large_endgame_has_the_margin_of_a_plain_search_within_any_bounds() {
    let mut rng = Rng::with_seed(13);
    let mut solver = Solver::new(FITTED);
    for empties in [13, 13, 13, 14, 14, 15] {
        let discs = random_position(&mut rng, empties);
        let margin = alpha_beta(discs, -64, 64);
        for (floor, ceiling) in [(margin + 2, margin + 8), (margin - 8, margin - 2), (margin - 2, margin + 2)]
        {
            let found = solver.reach(discs, Goal { floor, ceiling, ..Goal::EXACT }).unwrap();
            assert_eq!(found.margin, margin.clamp(floor, ceiling), "{discs:?}");
        }
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn an_answer_depends_on_neither_the_kernel_nor_the_table() {
    let mut rng = Rng::with_seed(2);
    let mut used = Solver::new(FITTED);
    for _ in 0..8 {
        let discs = random_position(&mut rng, 14);
        for square in each(Portable.moves(discs)) {
            used.solve(Portable.play(discs, square));
        }
        // A selective search leaves bounds that may be wrong.
        used.reach(discs, Goal { confidence: Confidence::Low, ..Goal::EXACT }).unwrap();
        assert_eq!(Ok(used.solve(discs)), Solver::new(FITTED).reach_by(Portable, discs, Goal::EXACT));
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn threads_that_share_a_position_find_what_one_finds() {
    let mut rng = Rng::with_seed(10);
    let cores = SpareCores::new(NonZeroUsize::new(4).unwrap());
    for _ in 0..2 {
        let discs = random_position(&mut rng, 18);
        let mut alone = Solver::new(FITTED);
        let mut together = Solver::new(FITTED);
        assert_eq!(
            together.reach(discs, Goal { means: Means::Cores(&cores), ..Goal::EXACT }),
            Ok(alone.solve(discs))
        );
    }
    assert_eq!(Vec::from_iter(std::iter::from_fn(|| cores.try_take())).len(), 4);
}

#[test]
fn a_solve_that_was_stopped_leaves_nothing_wrong() {
    let discs = random_position(&mut Rng::with_seed(11), 15);
    let mut solver = Solver::new(FITTED);
    assert_eq!(solver.reach(discs, Goal { means: Means::UpToNode(300), ..Goal::EXACT }), Err(Stopped));
    assert_eq!(solver.solve(discs), Solver::new(FITTED).solve(discs));
}

#[test]
fn the_last_flips_are_those_of_the_rules() {
    let mut rng = Rng::with_seed(12);
    for square in (0..64).cycle().take(5000) {
        let occupied = !(1 << square);
        let ours = rng.u64(..) & rng.u64(..) & occupied;
        let discs = Discs { ours, theirs: occupied & !ours };
        assert_eq!(last_flips(ours, square), count(Portable.flips(discs, square)));
    }
}

#[test]
fn stable_discs_are_never_flipped() {
    let mut rng = Rng::with_seed(4);
    let mut seen = 0;
    for _ in 0..2000 {
        let mut discs = random_position(&mut rng, 12);
        let stable = their_stable_discs(discs);
        seen += stable.count_ones();
        for turn in 0..24 {
            let owners_discs = if turn % 2 == 0 { discs.theirs } else { discs.ours };
            assert_eq!(stable & owners_discs, stable);
            discs = after_random_turn(&mut rng, discs);
        }
    }
    assert!(seen > 2000);
}
