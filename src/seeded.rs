//! Property tests that try the same cases on every run.

use proptest::test_runner::{Config, RngSeed};

/// Returns the settings for trying so many cases, from a fixed seed.
pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2048), failure_persistence: None, ..Config::default() }
}
