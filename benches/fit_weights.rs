//! Fits the weights of Othello's patterns, and writes them to `src/search/othello/weights.bin`.

use std::ops::{Range, RangeInclusive};

use kifu::internal::fitting::{RandomSource, StageFit, fit_weights};

/// The generator that the weights were made with. Any other would give other weights.
struct Fastrand(fastrand::Rng);

impl RandomSource for Fastrand {
    fn with_seed(seed: u64) -> Fastrand {
        Fastrand(fastrand::Rng::with_seed(seed))
    }

    fn u32(&mut self, range: Range<u32>) -> u32 {
        self.0.u32(range)
    }

    fn u64(&mut self, range: RangeInclusive<u64>) -> u64 {
        self.0.u64(range)
    }
}

fn print(fit: StageFit) {
    println!("stage {}: {} positions, mean error {:.2} discs", fit.stage, fit.positions, fit.mean_error);
}

fn main() -> std::io::Result<()> {
    let bytes = fit_weights::<Fastrand>(&mut print);
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/search/othello/weights.bin"), bytes)
}
