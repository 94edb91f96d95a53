//! Fits the weights of the patterns to games that the search plays against itself.
//!
//! It starts from nothing, and gives the same bytes on any machine. They depend on the order of the random draws and
//! of the sums, so neither may change.

use std::ops::{Range, RangeInclusive};
use std::thread;

use super::discs::Discs;
use super::dispatch::with_kernel;
use super::kernel::{Kernel, Portable};
use super::midgame::{BEYOND, Estimate, Midgame};
use super::patterns::{DISC, STAGES, WEIGHTS_PER_STAGE, Weights, features, stage};
use super::solver::Solver;
use super::squares::{each, transposed};

const SEED: u64 = 1;

/// Some games, which are played by the weights that the round before has made.
#[derive(Clone, Copy)]
struct Round {
    games: usize,
    depth: u32,
}

const ROUNDS: [Round; 4] = [
    Round { games: 10_000, depth: 1 },
    Round { games: 20_000, depth: 2 },
    Round { games: 30_000, depth: 2 },
    Round { games: 140_000, depth: 3 },
];

/// The number of random moves with which a game opens.
const OPENING_MOVES: Range<u32> = 1..12;
/// After the opening, one move in so many is random.
const RANDOM_MOVE_ODDS: u32 = 16;
/// Play is perfect from this many empty squares on.
const SOLVED_EMPTIES: u32 = 12;
/// A position with fewer empty squares than this is not learnt from.
const FEWEST_EMPTIES: u32 = 5;
/// The share of a position's label that comes from the next position's, and not from its own search.
const LATER_SHARE: f32 = 0.92;

/// The rate of learning in each pass over the samples of all the stages together.
const COMMON_RATES: [f32; 2] = [0.004, 0.002];
/// The rate in each pass over the samples of one stage.
const STAGE_RATES: [f32; 4] = [0.002, 0.001, 0.0005, 0.0002];

/// The random numbers that the fitting draws.
pub trait RandomSource {
    /// Returns the generator that a seed gives.
    fn with_seed(seed: u64) -> Self;

    /// Draws a number of 32 bits from a range.
    fn u32(&mut self, range: Range<u32>) -> u32;

    /// Draws a number of 64 bits from a range.
    fn u64(&mut self, range: RangeInclusive<u64>) -> u64;
}

/// How well the weights of one stage fit the games of one round.
pub struct StageFit {
    /// The stage, where 0 is the end of the game.
    pub stage: usize,
    /// The number of positions that were learnt from.
    pub positions: usize,
    /// The mean error in discs, during the last pass over them.
    pub mean_error: f64,
}

/// A position, and the margin in discs that it is taken to have.
#[derive(Clone, Copy)]
struct Sample {
    discs: Discs,
    label: f32,
}

/// A position that arose in a game.
struct Visit {
    discs: Discs,
    /// The margin in discs that the search gave it.
    value: f32,
    was_best_played: bool,
}

/// Plays and fits every round, and returns the bytes of `weights.bin`. `report` is told of each stage as it is fitted.
pub fn fit_weights<R: RandomSource>(report: &mut dyn FnMut(StageFit)) -> Vec<u8> {
    let mut rng = R::with_seed(SEED);
    let mut bytes = vec![0; STAGES * WEIGHTS_PER_STAGE];
    for round in ROUNDS {
        let weights = Weights(bytes.as_slice().try_into().expect("every stage has all its weights"));
        let seeds = Vec::from_iter((0..round.games).map(|_| rng.u64(0..=u64::MAX)));
        let mut samples = play_on_every_core::<R>(weights, round.depth, &seeds);
        shuffle(&mut samples, &mut rng);
        bytes = fit(&samples, report);
    }
    bytes
}

/// Plays a game for each seed, and returns their samples in the order of the seeds.
fn play_on_every_core<R: RandomSource>(weights: Weights, depth: u32, seeds: &[u64]) -> Vec<Sample> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for part in seeds.chunks(seeds.len().div_ceil(cores)) {
            threads.push(scope.spawn(move || play_games::<R>(weights, depth, part)));
        }
        let mut samples = Vec::new();
        for thread in threads {
            samples.extend(thread.join().expect("playing does not panic"));
        }
        samples
    })
}

fn play_games<R: RandomSource>(weights: Weights, depth: u32, seeds: &[u64]) -> Vec<Sample> {
    let mut solver = Solver::new(weights);
    let mut samples = Vec::new();
    for &seed in seeds {
        let rng = &mut R::with_seed(seed);
        samples.extend(with_kernel!(kernel => play(Midgame { kernel, weights }, &mut solver, depth, rng)));
    }
    samples
}

/// Plays one game, with a random opening and a few random moves after it, and returns its samples.
fn play(
    midgame: Midgame<impl Kernel>,
    solver: &mut Solver,
    depth: u32,
    rng: &mut impl RandomSource,
) -> Vec<Sample> {
    let kernel = midgame.kernel;
    let opening_moves = rng.u32(OPENING_MOVES);
    let mut discs = Discs::START;
    let mut visits = Vec::new();
    while kernel.moves(discs) != 0 || kernel.can_they_move(discs) {
        let found = if discs.empties() <= SOLVED_EMPTIES {
            let solution = solver.solve(discs);
            Estimate { value: solution.margin * DISC, best: solution.best }
        } else {
            midgame.search(discs, depth, -BEYOND, BEYOND)
        };
        let moves_played = Discs::START.empties() - discs.empties();
        let is_random = moves_played < opening_moves || rng.u32(0..RANDOM_MOVE_ODDS) == 0;
        let played = if is_random { random_move(kernel, discs, rng) } else { found.best };

        let value = found.value as f32 / DISC as f32;
        visits.push(Visit { discs, value, was_best_played: played == found.best });
        discs = match played {
            Some(square) => kernel.play(discs, square),
            None => discs.passed(),
        };
    }
    label(&visits, discs)
}

/// Returns a legal move, if there is one. A number is drawn even if there is none.
fn random_move(kernel: impl Kernel, discs: Discs, rng: &mut impl RandomSource) -> Option<u32> {
    let moves = kernel.moves(discs);
    let index = rng.u32(0..moves.count_ones().max(1));
    each(moves).nth(index as usize)
}

/// Labels the positions of a game, from its end backwards.
/// Each label is the search's value, corrected by what followed.
fn label(visits: &[Visit], end: Discs) -> Vec<Sample> {
    // These two are those of the next position, and so are the other side's.
    let mut next_label = end.final_margin() as f32;
    let mut next_value = next_label;
    let mut samples = Vec::new();
    for visit in visits.iter().rev() {
        // The value that a random move threw away is not held against the position before it.
        let expected = if visit.was_best_played { visit.value } else { -next_value };
        let surprise = -next_label - expected;
        let label = visit.value + LATER_SHARE * surprise;
        if visit.discs.empties() >= FEWEST_EMPTIES {
            samples.push(Sample { discs: visit.discs, label });
        }
        next_label = label;
        next_value = visit.value;
    }
    samples
}

fn shuffle(samples: &mut [Sample], rng: &mut impl RandomSource) {
    for last in (1..samples.len()).rev() {
        let other = rng.u64(0..=last as u64);
        samples.swap(last, other as usize);
    }
}

/// Fits one table to all the stages, so that rare patterns have a weight, and then each stage from that.
fn fit(samples: &[Sample], report: &mut dyn FnMut(StageFit)) -> Vec<u8> {
    let mut common = vec![0.0; WEIGHTS_PER_STAGE];
    for rate in COMMON_RATES {
        descend(&mut common, samples, rate);
    }

    let mut bytes = Vec::new();
    for number in 0..STAGES {
        let own_samples =
            Vec::from_iter(samples.iter().copied().filter(|sample| stage(sample.discs) == number));
        let mut weights = common.clone();
        let mut mean_error = 0.0;
        for rate in STAGE_RATES {
            mean_error = descend(&mut weights, &own_samples, rate);
        }
        report(StageFit { stage: number, positions: own_samples.len(), mean_error });
        for weight in weights {
            let parts_of_disc = (weight * DISC as f32).round() as i8;
            bytes.push(parts_of_disc as u8);
        }
    }
    bytes
}

/// Makes one pass of gradient descent, on each position and on its mirror image. Returns the mean error.
fn descend(weights: &mut [f32], samples: &[Sample], rate: f32) -> f64 {
    let mut total_error = 0.0;
    let mut indexes = Vec::new();
    for sample in samples {
        let mirrored = Discs { ours: transposed(sample.discs.ours), theirs: transposed(sample.discs.theirs) };
        for discs in [sample.discs, mirrored] {
            indexes.clear();
            features(Portable, discs, |index| indexes.push(index));
            let estimate: f32 = indexes.iter().map(|&index| weights[index]).sum();
            let error = sample.label - estimate;
            for &index in &indexes {
                weights[index] += rate * error;
            }
            total_error += f64::from(error.abs());
        }
    }
    total_error / (2 * samples.len()) as f64
}
