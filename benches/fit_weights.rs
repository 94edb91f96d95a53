//! Fits the weights of Othello's patterns, and writes them to `src/search/othello/weights.bin`.

/// The parts of the crate that fit the weights. They are not public, so they are compiled here again.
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
        #[cfg(target_arch = "x86_64")]
        mod avx2;
        mod discs;
        mod dispatch;
        pub mod fitting;
        mod kernel;
        mod last_moves;
        mod midgame;
        mod move_order;
        mod patterns;
        mod solver;
        mod squares;
        mod stability;
        mod table;
    }
    mod solution;
}

use std::ops::{Range, RangeInclusive};

use search::othello::fitting::{RandomSource, StageFit, fit_weights};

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
