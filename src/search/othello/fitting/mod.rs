//! Fits the weights of the patterns to games that the search plays against itself.
//!
//! It starts from nothing, and gives the same bytes on any machine. They depend on the order of the random draws and
//! of the sums, so neither may change.

mod descent;
mod self_play;

use std::thread;

use descent::Model;
use self_play::{Manner, Sample, play};

use super::dispatch::with_kernel;
use super::endgame::Solver;
use super::shallow::Shallow;
use super::weights::{PARTS, STAGES, WEIGHTS_PER_STAGE, Weights, stage};
use crate::games::Rng;

/// Some games, which are played by the weights that the round before has made. Their seed is the round's number.
#[derive(Clone, Copy)]
struct Round {
    games: u64,
    manner: Manner,
}

const ROUNDS: [Round; 9] = [
    Round { games: 5_000, manner: Manner { depth: 1, later_share: 0.95 } },
    Round { games: 15_000, manner: Manner { depth: 2, later_share: 0.9 } },
    Round { games: 30_000, manner: Manner { depth: 2, later_share: 0.9 } },
    Round { games: 40_000, manner: Manner { depth: 3, later_share: 0.85 } },
    Round { games: 60_000, manner: Manner { depth: 3, later_share: 0.85 } },
    Round { games: 100_000, manner: Manner { depth: 3, later_share: 0.85 } },
    Round { games: 200_000, manner: Manner { depth: 3, later_share: 0.8 } },
    Round { games: 250_000, manner: Manner { depth: 4, later_share: 0.8 } },
    Round { games: 350_000, manner: Manner { depth: 4, later_share: 0.8 } },
];

/// The early rounds play so badly that their games are learnt from only once. Those of later rounds are kept.
const FIRST_KEPT_ROUND: usize = 6;

/// The rate of learning in the pass over all the samples.
const COMMON_RATE: f32 = 0.15;
/// The rate in the pass over the samples of one part of the game, and of the parts next to it.
const NEIGHBOURHOOD_RATE: f32 = 0.05;
/// The rate in each pass over the samples of one part.
const PART_RATES: [f32; 2] = [0.02, 0.02];

/// The rate in the pass over the samples of one stage, and of the stages next to it that are as odd or even.
const PARITY_RATE: f32 = 0.05;
/// The rate in the pass over the samples of one stage.
const STAGE_RATE: f32 = 0.02;

/// A function that returns the generator for a seed and the number of a game.
pub type Seeded<R> = fn(u64, u64) -> R;

/// The outcome of one round.
pub struct RoundFit {
    /// The round's number, from 0.
    pub round: usize,
    /// The number of positions that were learnt from.
    pub positions: usize,
}

/// Plays and fits every round, and returns the bytes of `weights.bin`. `report` is told of each round.
pub fn fit_weights<R: Rng>(seeded: Seeded<R>, report: &mut dyn FnMut(RoundFit)) -> Vec<u8> {
    let mut bytes = vec![0; STAGES * WEIGHTS_PER_STAGE];
    let mut samples = Vec::new();
    let mut parts = Vec::new();
    for (number, round) in ROUNDS.into_iter().enumerate() {
        if number <= FIRST_KEPT_ROUND {
            samples.clear();
        }
        let weights = Weights(bytes.as_slice().try_into().expect("every stage has all its weights"));
        samples.extend(play_on_every_core(weights, round, &|game| seeded(number as u64, game)));
        shuffle(&mut samples, &mut seeded(number as u64, round.games));
        parts = fit_parts(&samples);
        bytes = Vec::from_iter((0..STAGES).flat_map(|stage| parts[stage / 2].bytes()));
        report(RoundFit { round: number, positions: samples.len() });
    }
    fit_stages(&parts, &samples)
}

/// Plays the games of a round, and returns their samples in the order of the games.
fn play_on_every_core<R: Rng>(
    weights: Weights,
    round: Round,
    rng_of: &(impl Fn(u64) -> R + Sync),
) -> Vec<Sample> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let games = Vec::from_iter(0..round.games);
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for share in games.chunks(games.len().div_ceil(cores)) {
            threads.push(
                scope.spawn(move || play_games(weights, round.manner, share.iter().copied().map(rng_of))),
            );
        }
        let mut samples = Vec::new();
        for thread in threads {
            samples.extend(thread.join().expect("playing does not panic"));
        }
        samples
    })
}

/// Plays a game with each of these generators.
fn play_games(weights: Weights, manner: Manner, rngs: impl Iterator<Item = impl Rng>) -> Vec<Sample> {
    let mut solver = Solver::new(weights);
    let mut samples = Vec::new();
    for mut rng in rngs {
        samples
            .extend(with_kernel!(kernel => play(Shallow { kernel, weights }, &mut solver, manner, &mut rng)));
    }
    samples
}

fn shuffle(samples: &mut [Sample], rng: &mut impl Rng) {
    for last in (1..samples.len()).rev() {
        samples.swap(last, rng.below(last + 1));
    }
}

/// Fits one model to the whole game, so that rare fillings have a weight, and from that a model for each part.
fn fit_parts(samples: &[Sample]) -> Vec<Model> {
    let mut common = Model::new();
    common.descend(samples.iter(), COMMON_RATE);

    let part_of = |sample: &Sample| stage(sample.discs.empties()) / 2;
    let mut models = Vec::new();
    for part in 0..PARTS {
        let mut model = common.offspring();
        model
            .descend(samples.iter().filter(|sample| part_of(sample).abs_diff(part) <= 1), NEIGHBOURHOOD_RATE);
        let mut model = model.offspring();
        for rate in PART_RATES {
            model.descend(samples.iter().filter(|sample| part_of(sample) == part), rate);
        }
        models.push(model);
    }
    models
}

/// Fits a model for each stage from that of its part, and returns their bytes. Only the last round has games enough.
fn fit_stages(parts: &[Model], samples: &[Sample]) -> Vec<u8> {
    let stage_of = |sample: &Sample| stage(sample.discs.empties());
    let mut bytes = Vec::new();
    for stage in 0..STAGES {
        let mut model = parts[stage / 2].offspring();
        let is_alike = |sample: &&Sample| matches!(stage_of(sample).abs_diff(stage), 0 | 2);
        model.descend(samples.iter().filter(is_alike), PARITY_RATE);
        model.descend(samples.iter().filter(|sample| stage_of(sample) == stage), STAGE_RATE);
        bytes.extend(model.bytes());
    }
    bytes
}
