//! Trains the network that values 2048's 4x4 board, and writes it to `src/search/g2048/weights.bin`.

use kifu::internal::seeded;
use kifu::internal::training::{Round, train};

const SEED: u64 = 2048;
const SLIDES: u64 = 900_000_000;

fn print(round: Round) {
    println!("round {}: mean score {}", round.number, round.mean_score);
}

fn main() -> std::io::Result<()> {
    let bytes = train(SLIDES, &mut seeded(SEED, 0), &mut print);
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/search/g2048/weights.bin"), bytes)
}
