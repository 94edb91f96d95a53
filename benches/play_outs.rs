//! Holds the points that analysis expects in 2048 against those of play-outs, in positions from games of several levels.

use kifu::internal::play_outs::{Comparison, compare};
use kifu::internal::seeded;

const SEED: u64 = 2048;
const LEVELS: [u64; 4] = [0, 1, 2, 4];
const POSITIONS: usize = 40;
const PLAY_OUTS: u32 = 100;

fn mean(comparisons: &[Comparison], measure: impl Fn(&Comparison) -> f64) -> f64 {
    comparisons.iter().map(measure).sum::<f64>() / comparisons.len() as f64
}

fn main() {
    println!(
        "Points still to come: means of {POSITIONS} positions, each played out {PLAY_OUTS} times at level 3."
    );
    println!(
        "| games of level | expected | played | difference in one position | standard error of its play-outs |"
    );
    println!("|---|---|---|---|---|");
    for level in LEVELS {
        let mut rng = seeded(SEED, level);
        let name = level.to_string();
        let all = Vec::from_iter((0..POSITIONS).filter_map(|_| compare(&name, PLAY_OUTS, &mut rng)));
        let expected = mean(&all, |one| one.expected);
        let played = mean(&all, |one| one.played);
        let difference = mean(&all, |one| (one.expected - one.played).abs());
        let standard_error = mean(&all, |one| one.standard_error);
        println!("| {level} | {expected:.0} | {played:.0} | {difference:.0} | {standard_error:.0} |");
    }
}
