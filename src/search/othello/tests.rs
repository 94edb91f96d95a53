//! The solver, the kernels and the patterns, checked against plain searches and against each other.

use fastrand::Rng;

use super::discs::Discs;
use super::dispatch::with_kernel;
use super::kernel::{Kernel, Portable};
use super::midgame::{BEYOND, Midgame};
use super::patterns::{DISC, WEIGHTS_PER_STAGE, Weights, features};
use super::solver::Solver;
use super::squares::each;
use super::stability::their_stable_discs;

/// Plays a random move, or passes if there is none.
fn after_random_turn(rng: &mut Rng, discs: Discs) -> Discs {
    let moves = Vec::from_iter(each(Portable.moves(discs)));
    match rng.choice(moves) {
        Some(square) => Portable.play(discs, square),
        None => discs.passed(),
    }
}

/// Returns a position after random moves, with about so many empty squares.
fn random_position(rng: &mut Rng, empties: u32) -> Discs {
    let mut discs = Discs::START;
    for _ in empties..Discs::START.empties() {
        discs = after_random_turn(rng, discs);
    }
    discs
}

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
    let mut solver = Solver::default();
    for empties in (0..=9).cycle().take(600).chain([10, 10, 11, 11, 12]) {
        let discs = random_position(&mut rng, empties);
        let solution = solver.solve(discs);
        assert_eq!(solution.margin, minimax(discs), "{discs:?}");

        let has_move = Portable.moves(discs) != 0;
        let margin_of_best = solution.best.map(|square| -minimax(Portable.play(discs, square)));
        assert_eq!(margin_of_best, has_move.then_some(solution.margin), "{discs:?}");
    }
}

#[test]
fn an_answer_depends_on_neither_the_kernel_nor_the_table() {
    let mut rng = Rng::with_seed(2);
    let mut used = Solver::default();
    for _ in 0..8 {
        let discs = random_position(&mut rng, 14);
        for square in each(Portable.moves(discs)) {
            used.solve(Portable.play(discs, square));
        }
        assert_eq!(used.solve(discs), Solver::default().solve_by(Portable, discs));
    }
}

#[test]
fn the_kernels_agree() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..5000 {
        let occupied = rng.u64(..) | rng.u64(..);
        let ours = rng.u64(..) & rng.u64(..);
        let discs = Discs { ours: occupied & ours, theirs: occupied & !ours };
        assert_eq!(with_kernel!(kernel => kernel.moves(discs)), Portable.moves(discs));
        for square in each(discs.empty_squares()) {
            assert_eq!(with_kernel!(kernel => kernel.flips(discs, square)), Portable.flips(discs, square));
        }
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

#[test]
fn the_patterns_estimate_endgames() {
    let mut rng = Rng::with_seed(5);
    let mut solver = Solver::default();
    let midgame = Midgame { kernel: Portable, weights: Weights::FITTED };
    let mut error = 0;
    for _ in 0..100 {
        let discs = random_position(&mut rng, 12);
        let mut indexes = Vec::new();
        features(Portable, discs, |index| indexes.push(index));
        assert_eq!(indexes.len(), 49);
        assert!(indexes.iter().all(|&index| index < WEIGHTS_PER_STAGE));

        let estimate = midgame.value(discs, 4, -BEYOND, BEYOND);
        error += (estimate / DISC - solver.solve(discs).margin).abs();
    }
    assert!(error < 700, "{error} discs in all");
}
