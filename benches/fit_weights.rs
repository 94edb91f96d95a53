//! Fits the weights of Othello's patterns, and writes them to `src/search/othello/weights.bin`.

use kifu::internal::fitting::{RoundFit, fit_weights};
use kifu::internal::seeded;

fn print(fit: RoundFit) {
    println!("round {}: fitted to {} positions", fit.round, fit.positions);
}

fn main() -> std::io::Result<()> {
    let bytes = fit_weights(seeded, &mut print);
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/search/othello/weights.bin"), bytes)
}
