//! Gradient descent on the weights of one stage.

use super::self_play::Sample;
use crate::search::othello::dispatch::with_kernel;
use crate::search::othello::kernel::Kernel;
use crate::search::othello::patterns::{Board, PATTERNS, SYMMETRIES, covered, image, ways_to_fill};
use crate::search::othello::weights::{DISC, TERMS, WEIGHTS_PER_STAGE, first_weight, for_each_term};

/// The steps of a weight begin as small as if it had already been moved this many times.
const HEAD_START: f32 = 50.0;

/// A weight in discs, and the number of times that it has been moved.
#[derive(Clone, Copy, Default)]
struct Weight {
    discs: f32,
    steps: f32,
}

/// The weights of one stage while they are fitted.
#[derive(Clone)]
pub struct Model {
    weights: Vec<Weight>,
    /// For each weight, the index of the one that stands for it. A filling and its mirror image share a weight.
    shared: Vec<u32>,
}

impl Model {
    pub fn new() -> Model {
        Model { weights: vec![Weight::default(); WEIGHTS_PER_STAGE], shared: shared_indexes() }
    }

    /// Returns a copy that is ready to learn from other samples.
    pub fn offspring(&self) -> Model {
        let mut model = self.clone();
        for weight in &mut model.weights {
            weight.steps = 0.0;
        }
        model
    }

    /// Makes one pass over the samples.
    /// Each weight's steps shrink as it is moved, so that rare fillings are learnt quickly and common ones precisely.
    pub fn descend<'a>(&mut self, samples: impl Iterator<Item = &'a Sample>, rate: f32) {
        for sample in samples {
            with_kernel!(kernel => kernel.run(
                #[inline(always)]
                || self.learn(kernel, sample, rate)
            ));
        }
    }

    #[inline(always)]
    fn learn(&mut self, kernel: impl Kernel, sample: &Sample, rate: f32) {
        let mut indexes = [0; TERMS];
        let mut len = 0;
        let mut error = sample.label;
        for_each_term(kernel, &Board::new(sample.discs), kernel.moves(sample.discs), |index| {
            indexes[len] = self.shared[index] as usize;
            error -= self.weights[indexes[len]].discs;
            len += 1;
        });
        for index in indexes {
            let weight = &mut self.weights[index];
            weight.discs += rate * error / (HEAD_START + weight.steps).sqrt();
            weight.steps += 1.0;
        }
    }

    /// Returns the weights as `weights.bin` has them.
    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.shared.iter().map(|&index| {
            let parts_of_disc = (self.weights[index as usize].discs * DISC as f32).round() as i8;
            parts_of_disc as u8
        })
    }
}

/// Returns, for each weight, the least index among those of its mirror images.
fn shared_indexes() -> Vec<u32> {
    let mut shared = Vec::from_iter(0..WEIGHTS_PER_STAGE as u32);
    for (number, pattern) in PATTERNS.into_iter().enumerate() {
        let first = first_weight(number);
        for symmetry in 1..SYMMETRIES {
            if covered(pattern, symmetry) != covered(pattern, 0) {
                continue;
            }
            for filling in 0..ways_to_fill(pattern) {
                let twin = first + mirrored(pattern, symmetry, filling);
                shared[first + filling] = shared[first + filling].min(twin as u32);
            }
        }
    }
    shared
}

/// Returns the filling that results from a symmetry which leaves the pattern in its place.
fn mirrored(pattern: &[u32], symmetry: u32, filling: usize) -> usize {
    let mut mirrored = 0;
    for (digit, &square) in pattern.iter().enumerate() {
        let content = filling / 3usize.pow(digit as u32) % 3;
        let new_digit = pattern.iter().take_while(|&&other| other != image(square, symmetry)).count();
        mirrored += content * 3usize.pow(new_digit as u32);
    }
    mirrored
}
