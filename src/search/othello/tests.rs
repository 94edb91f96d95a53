use super::board::{Board, each};
use super::kernel::{Kernel, Portable, with_kernel};
use super::midgame::{BEYOND, Midgame};
use super::patterns::{DISC, WEIGHTS, Weights, features};
use super::solver::Solver;

/// A board after random moves, with about so many empty squares.
fn random_board(rng: &mut fastrand::Rng, empties: u32) -> Board {
    let mut board = Board { ours: 1 << 28 | 1 << 35, theirs: 1 << 27 | 1 << 36 };
    for _ in empties..60 {
        let played = rng.choice(Vec::from_iter(each(Portable.moves(board))));
        board = played.map_or(board.passed(), |square| board.after(Portable, square));
    }
    board
}

fn minimax(board: Board) -> i32 {
    match each(Portable.moves(board)).map(|square| -minimax(board.after(Portable, square))).max() {
        Some(value) => value,
        None if Portable.moves(board.passed()) == 0 => board.final_margin(),
        None => -minimax(board.passed()),
    }
}

#[test]
fn the_solver_agrees_with_minimax() {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(1), Solver::default());
    for empties in (0..=9).cycle().take(600).chain([10, 10, 11, 11, 12]) {
        let board = random_board(&mut rng, empties);
        let solution = solver.solve(board);
        assert_eq!(solution.margin, minimax(board), "{board:?}");
        let best = solution.best.map(|square| -minimax(board.after(Portable, square)));
        assert_eq!(best, (Portable.moves(board) != 0).then_some(solution.margin), "{board:?}");
    }
}

#[test]
fn an_answer_depends_on_neither_the_kernel_nor_the_table() {
    let (mut rng, mut used) = (fastrand::Rng::with_seed(2), Solver::default());
    for _ in 0..8 {
        let board = random_board(&mut rng, 14);
        each(Portable.moves(board)).for_each(|square| _ = used.solve(board.after(Portable, square)));
        assert_eq!(used.solve(board), Solver::default().solve_by(Portable, board));
    }
}

#[test]
fn the_kernels_agree() {
    let mut rng = fastrand::Rng::with_seed(3);
    for _ in 0..5000 {
        let (discs, ours) = (rng.u64(..) | rng.u64(..), rng.u64(..) & rng.u64(..));
        let board = Board { ours: discs & ours, theirs: discs & !ours };
        assert_eq!(with_kernel!(kernel => kernel.moves(board)), Portable.moves(board));
        for square in each(board.empty_squares()) {
            assert_eq!(with_kernel!(kernel => kernel.flips(board, square)), Portable.flips(board, square));
        }
    }
}

#[test]
fn stable_discs_are_never_flipped() {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(4), 0);
    for _ in 0..2000 {
        let mut board = random_board(&mut rng, 12);
        let stable = board.their_stable_discs();
        seen += stable.count_ones();
        for turn in 0..24 {
            assert_eq!(stable & if turn % 2 == 0 { board.theirs } else { board.ours }, stable);
            let played = rng.choice(Vec::from_iter(each(Portable.moves(board))));
            board = played.map_or(board.passed(), |square| board.after(Portable, square));
        }
    }
    assert!(seen > 2000);
}

#[test]
fn the_patterns_estimate_endgames() {
    let (mut rng, mut solver, mut error) = (fastrand::Rng::with_seed(5), Solver::default(), 0);
    for _ in 0..100 {
        let (board, mut indexes) = (random_board(&mut rng, 12), Vec::new());
        features(Portable, board, |index| indexes.push(index));
        assert!(indexes.len() == 49 && indexes.iter().all(|&index| index < WEIGHTS));
        let estimate =
            Midgame { kernel: Portable, weights: Weights::FITTED }.value(board, 4, -BEYOND, BEYOND);
        error += (estimate / DISC - solver.solve(board).margin).abs();
    }
    assert!(error < 700, "{error} discs in all");
}
