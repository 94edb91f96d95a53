//! Fits the weights of Othello's patterns to games that the search plays against itself, and writes them
//! to `src/search/othello/weights.bin`. It starts from nothing, and gives the same bytes on any machine.

/// The parts of the crate that play Othello. They are not public, so they are compiled here again.
#[allow(dead_code)]
#[path = "../src/games"]
mod games {
    pub mod othello {
        mod flips;
        mod square {
            pub type Squares = u64;
        }
        pub use flips::{flips, legal_squares};
        pub use square::Squares;
    }
}
#[allow(dead_code)]
#[path = "../src/search"]
mod search {
    pub mod othello {
        pub mod board;
        pub mod kernel;
        mod last_moves;
        pub mod midgame;
        pub mod patterns;
        pub mod solver;
        mod table;
    }
}

use search::othello::board::{Board, each};
use search::othello::kernel::{Kernel, Portable, with_kernel};
use search::othello::midgame::{BEYOND, Midgame};
use search::othello::patterns::{DISC, STAGES, WEIGHTS, Weights, features, stage, transposed};
use search::othello::solver::Solver;

const SEED: u64 = 1;
/// The games of each round, and the depth that they are played at. Each round plays by the weights of the one before.
const ROUNDS: [(u64, u32); 4] = [(10_000, 1), (20_000, 2), (30_000, 2), (140_000, 3)];
const SOLVED_EMPTIES: u32 = 12;
/// How much of a position's label comes from the next position's, and not from its own search.
const LATER_SHARE: f32 = 0.92;

/// A board, and the margin in discs that it is taken to have.
type Sample = (Board, f32);

/// Plays one game, with a random opening and a few random moves after it.
fn play(kernel: impl Kernel, solver: &mut Solver, weights: Weights, depth: u32, seed: u64) -> Vec<Sample> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (mut board, opening) = (Board { ours: 1 << 28 | 1 << 35, theirs: 1 << 27 | 1 << 36 }, rng.u32(1..12));
    // Each board with its value, and whether the best move was played from it.
    let mut steps = Vec::new();
    while kernel.moves(board) | kernel.moves(board.passed()) != 0 {
        let (value, best) = if board.empties() <= SOLVED_EMPTIES {
            let solution = solver.solve(board);
            (solution.margin * DISC, solution.best)
        } else {
            Midgame { kernel, weights }.best(board, depth, -BEYOND, BEYOND)
        };
        let is_random = 60 - board.empties() < opening || rng.u32(..16) == 0;
        let moves = kernel.moves(board);
        let played =
            if is_random { each(moves).nth(rng.u32(..moves.count_ones().max(1)) as usize) } else { best };
        steps.push((board, value as f32 / DISC as f32, played == best));
        board = played.map_or(board.passed(), |square| board.after(kernel, square));
    }
    let (mut later, mut next_value) = (board.final_margin() as f32, board.final_margin() as f32);
    let label = |(board, value, is_best): (Board, f32, bool)| {
        // What a random move threw away is not held against the position before it.
        later = value + LATER_SHARE * (-later - if is_best { value } else { -next_value });
        next_value = value;
        (board, later)
    };
    steps.into_iter().rev().map(label).filter(|(board, _)| board.empties() > 4).collect()
}

fn play_all(kernel: impl Kernel + Sync, weights: Weights, depth: u32, seeds: &[u64]) -> Vec<Sample> {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let (kernel, parts) = (&kernel, seeds.chunks(seeds.len().div_ceil(threads)));
    std::thread::scope(|scope| {
        let play_part = |part: &[u64]| {
            let mut solver = Solver::new(weights);
            Vec::from_iter(part.iter().flat_map(|&seed| play(*kernel, &mut solver, weights, depth, seed)))
        };
        let running = Vec::from_iter(parts.map(|part| scope.spawn(move || play_part(part))));
        running.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}

/// One pass of gradient descent, on each board and on its mirror image. Returns the mean error.
fn descend(weights: &mut [f32], samples: &[Sample], rate: f32) -> f64 {
    let mut total = 0.0;
    for &(board, label) in samples {
        for board in [board, Board { ours: transposed(board.ours), theirs: transposed(board.theirs) }] {
            let (mut indexes, mut count) = ([0; 64], 0);
            features(Portable, board, |index| (indexes[count], count) = (index, count + 1));
            let indexes = &indexes[..count];
            let error = label - indexes.iter().map(|&index| weights[index]).sum::<f32>();
            indexes.iter().for_each(|&index| weights[index] += rate * error);
            total += f64::from(error.abs());
        }
    }
    total / (2 * samples.len()) as f64
}

/// Fits one table to all the stages, so that rare patterns have a weight, and then each stage from that.
fn fit(samples: &[Sample]) -> Vec<u8> {
    let mut common = vec![0.0; WEIGHTS];
    for rate in [0.004, 0.002] {
        descend(&mut common, samples, rate);
    }
    let fit_stage = |number| {
        let own = Vec::from_iter(samples.iter().copied().filter(|&(board, _)| stage(board) == number));
        let mut weights = common.clone();
        let errors = [0.002, 0.001, 0.0005, 0.0002].map(|rate| descend(&mut weights, &own, rate));
        println!("stage {number}: {} positions, mean error {:.2} discs", own.len(), errors[3]);
        weights.into_iter().map(|weight| (weight * DISC as f32).round() as i8 as u8)
    };
    (0..STAGES).flat_map(fit_stage).collect()
}

fn main() -> std::io::Result<()> {
    let (mut rng, mut bytes, mut samples) =
        (fastrand::Rng::with_seed(SEED), vec![0; STAGES * WEIGHTS], Vec::new());
    for (games, depth) in ROUNDS {
        let weights = Weights(bytes[..].try_into().unwrap());
        let seeds = Vec::from_iter((0..games).map(|_| rng.u64(..)));
        samples.clear();
        samples.extend(with_kernel!(kernel => play_all(kernel, weights, depth, &seeds)));
        for last in (1..samples.len()).rev() {
            samples.swap(last, rng.u64(..=last as u64) as usize);
        }
        bytes = fit(&samples);
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/search/othello/weights.bin"), bytes)
}
