//! The training of the network, by temporal differences on games that it plays itself.
//!
//! The estimate of each board that has just slid is moved towards what the best next slide scores and leaves. So the
//! network comes to estimate the points of its own play, which looks one slide ahead.
//!
//! Only whole numbers and the basic operations on floats are used, so every machine makes the same weights.

use super::network::{FEATURES, Features, LARGEST_TILE, POINTS_PER_UNIT, WEIGHTS, features};
use crate::games::g2048::{Direction, Exponent, NewTile, Square, packed};
use crate::games::{Rng, SpawnOptions};

/// Training is reported on this many times.
const ROUNDS: u32 = 40;
/// Over this many rounds at the end, all rates fall evenly towards 0, so that the weights settle.
const SETTLING_ROUNDS: u32 = 20;

/// The points that every board is first thought to be worth. Hope makes the network try what it has not yet seen.
const FIRST_ESTIMATE: Parts = 100_000 * POINT;

/// A number of points, in parts of a [`POINT`].
type Parts = i64;
const POINT: Parts = 1024;

/// The number of weights in training. A place is taken modulo this power of two, which spares a check of bounds.
const TABLE_LEN: usize = WEIGHTS.next_power_of_two();

/// One game in so many begins with the largest tile in a corner. The network's own play seldom makes that tile.
const GAMES_PER_HEAD_START: usize = 10;
/// The odds of a random slide, of which each stretch of play draws one. People's boards are untidy, and must be known too.
const SLIP_ODDS: [f64; 8] = [0.0, 0.0, 0.0, 0.002, 0.01, 0.03, 0.2, 1.0];
/// A lost game is taken up again from the middle of its last stretch, unless that was shorter than this.
/// Boards with large tiles would be too rare otherwise.
const SHORTEST_RETRIED: usize = 100;

/// The progress that one round of training made.
pub struct Round {
    /// The number of the round, from 1.
    pub number: u32,
    /// The mean score of its games that were played from the start with no random slide.
    pub mean_score: u64,
}

/// Trains a network from nothing on about so many slides, and returns the bytes of its file.
pub fn train(slides: u64, rng: &mut impl Rng, report: &mut dyn FnMut(Round)) -> Vec<u8> {
    let mut learner = Learner {
        weights: vec![(FIRST_ESTIMATE / FEATURES as Parts) as i32; TABLE_LEN],
        errors: vec![Errors::NONE; TABLE_LEN],
        steps: Vec::new(),
    };
    for round in 0..ROUNDS {
        let rate = (ROUNDS - round).min(SETTLING_ROUNDS) as f32 / SETTLING_ROUNDS as f32;
        let mean_score = learner.train_round(slides / u64::from(ROUNDS), rate, rng);
        report(Round { number: round + 1, mean_score });
    }
    learner.weights[..WEIGHTS].iter().flat_map(|&weight| stored(weight)).collect()
}

/// Rounds a weight to the form that it has in the file.
#[inline]
fn stored(weight: i32) -> [u8; 2] {
    let unit = POINTS_PER_UNIT * POINT as i32;
    let units = (weight + unit / 2).div_euclid(unit);
    (units.clamp(i16::MIN.into(), i16::MAX.into()) as i16).to_le_bytes()
}

/// A slide of a packed board.
#[derive(Clone, Copy)]
struct Slide {
    /// The board after it, before the new tile.
    board: u64,
    points: u64,
}

/// A slide, with the points that it is expected to score and to leave.
#[derive(Clone, Copy)]
struct Choice {
    slide: Slide,
    expected: Parts,
}

/// A slide that was played in training.
struct Step {
    slide: Slide,
    /// The points to expect from the best slide, if a random one was played in its place.
    forgone: Option<Parts>,
}

/// The errors of one weight. They give it a rate of its own, as in temporal coherence learning.
#[derive(Clone, Copy)]
struct Errors {
    sum: f32,
    sum_of_sizes: f32,
}

impl Errors {
    /// The sums begin just above 0, so that one can be divided by the other.
    const NONE: Errors = Errors { sum: 1.0, sum_of_sizes: 1.0 };

    #[inline]
    fn add(&mut self, error: f32) {
        self.sum += error;
        self.sum_of_sizes += error.abs();
    }

    /// Returns 1 if all the errors have the same sign, and nearly 0 if they are only noise.
    #[inline]
    fn coherence(self) -> f32 {
        self.sum.abs() / self.sum_of_sizes
    }
}

struct Learner {
    /// The weights, in parts of a [`POINT`].
    weights: Vec<i32>,
    /// The errors in which each weight has had a part.
    errors: Vec<Errors>,
    /// The last stretch of play.
    steps: Vec<Step>,
}

impl Learner {
    /// Plays and learns until it has made so many slides. Returns [`Round::mean_score`].
    fn train_round(&mut self, slides: u64, rate: f32, rng: &mut impl Rng) -> u64 {
        let mut slides_made = 0;
        let mut clean_games = 0;
        let mut clean_points = 0;
        while slides_made < slides {
            let has_head_start = rng.below(GAMES_PER_HEAD_START) == 0;
            let corner_tile = if has_head_start { LARGEST_TILE } else { 0 };
            let mut start = with_new_tile(packed::with_tile(0, Square::new(0, 0), corner_tile), rng);
            for retries in 0.. {
                let slip_odds = SLIP_ODDS[rng.below(SLIP_ODDS.len())];
                self.play(start, slip_odds, rng);
                self.learn(rate);
                slides_made += self.steps.len() as u64;
                if retries == 0 && slip_odds == 0.0 && !has_head_start {
                    clean_games += 1;
                    clean_points += self.steps.iter().map(|step| step.slide.points).sum::<u64>();
                }
                if self.steps.len() < SHORTEST_RETRIED {
                    break;
                }
                start = self.steps[self.steps.len() / 2].slide.board;
            }
        }
        clean_points / clean_games.max(1)
    }

    /// Plays on from a board that awaits its new tile until no slide is left, and keeps the steps.
    fn play(&mut self, mut slid: u64, slip_odds: f64, rng: &mut impl Rng) {
        self.steps.clear();
        loop {
            let board = with_new_tile(slid, rng);
            let Some(best) = self.best_choice(board) else { return };
            let mut step = Step { slide: best.slide, forgone: None };
            if rng.chance(slip_odds)
                && let Some(slide) = slides(board).nth(rng.below(slides(board).count()))
            {
                step = Step { slide, forgone: Some(best.expected) };
            }
            slid = step.slide.board;
            self.steps.push(step);
        }
    }

    #[inline]
    fn best_choice(&self, board: u64) -> Option<Choice> {
        let mut best: Option<Choice> = None;
        for slide in slides(board) {
            let expected = slide.points as Parts * POINT + self.sum(&features(slide.board));
            if best.is_none_or(|best| expected > best.expected) {
                best = Some(Choice { slide, expected });
            }
        }
        best
    }

    /// Corrects the estimates of the last stretch of play, from its end backwards.
    #[inline]
    fn learn(&mut self, rate: f32) {
        let mut target = 0;
        for index in (0..self.steps.len()).rev() {
            let Step { slide, forgone } = self.steps[index];
            let features = features(slide.board);
            let estimate = self.sum(&features);
            let error = target - estimate;
            self.correct(&features, error as f32, rate);
            // The board before it aims halfway between this estimate and this target, so news travels faster.
            target = forgone.unwrap_or(slide.points as Parts * POINT + estimate + error / 2);
        }
    }

    /// Shares the correction of an error among the weights that made it.
    #[inline]
    fn correct(&mut self, features: &Features, error: f32, rate: f32) {
        let weights = &mut self.weights[..TABLE_LEN];
        let errors = &mut self.errors[..TABLE_LEN];
        let share = rate * error / FEATURES as f32;
        for &feature in features.as_flattened() {
            let place = feature as usize % TABLE_LEN;
            weights[place] += (share * errors[place].coherence()) as i32;
            errors[place].add(error);
        }
    }

    #[inline]
    fn sum(&self, features: &Features) -> Parts {
        let weights = &self.weights[..TABLE_LEN];
        let mut sum = 0;
        for &feature in features.as_flattened() {
            sum += Parts::from(weights[feature as usize % TABLE_LEN]);
        }
        sum
    }
}

/// Returns the legal slides of a packed board.
#[inline]
fn slides(board: u64) -> impl Iterator<Item = Slide> {
    let all = Direction::ALL.map(|direction| packed::slide(board, direction));
    let legal = all.into_iter().filter(move |slid| slid.tiles != board);
    legal.map(|slid| Slide { board: slid.tiles, points: slid.points })
}

/// Adds a random tile to a packed board that has room for it.
fn with_new_tile(board: u64, rng: &mut impl Rng) -> u64 {
    let mut empty = packed::empty_squares(board);
    for _ in 0..rng.below(empty.count_ones() as usize) {
        empty &= empty - 1;
    }
    let square = Square::from_index(empty.trailing_zeros());
    let tile = if rng.chance(SpawnOptions::default().four_odds) { NewTile::Four } else { NewTile::Two };
    packed::with_tile(board, square, tile as Exponent)
}
