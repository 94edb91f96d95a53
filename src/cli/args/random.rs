//! The arguments of the commands that play at random: the new tiles of 2048, and a seed.

use std::hash::{BuildHasher, RandomState};

use anyhow::{Result, ensure};
use clap::Args;

use crate::games::{GameKind, SpawnOptions};

#[derive(Args, Clone, Copy)]
#[command(next_help_heading = "2048")]
pub struct SpawnArgs {
    /// Columns and rows, each from 2 to 8 [default: 4x4]
    #[arg(long, value_name = "4x4", value_parser = parse_size)]
    size: Option<BoardSize>,

    /// The probability that a new tile is a 4 [default: 0.1]
    #[arg(long, value_name = "0.1", value_parser = parse_probability)]
    four_odds: Option<f64>,
}

#[derive(Clone, Copy)]
struct BoardSize {
    columns: u8,
    rows: u8,
}

impl SpawnArgs {
    pub fn has_size(self) -> bool {
        self.size.is_some()
    }

    pub fn options(self, game: GameKind) -> Result<SpawnOptions> {
        let is_any_given = self.size.is_some() || self.four_odds.is_some();
        ensure!(game == GameKind::G2048 || !is_any_given, "--size and --four-odds are for 2048 only");
        let mut options = SpawnOptions::default();
        if let Some(size) = self.size {
            options.columns = size.columns;
            options.rows = size.rows;
        }
        if let Some(four_odds) = self.four_odds {
            options.four_odds = four_odds;
        }
        Ok(options)
    }
}

fn parse_size(text: &str) -> Result<BoardSize, &'static str> {
    match *text.as_bytes() {
        [columns @ b'2'..=b'8', b'x' | b'X', rows @ b'2'..=b'8'] => {
            Ok(BoardSize { columns: columns - b'0', rows: rows - b'0' })
        }
        _ => Err("a size is columns, x and rows, each from 2 to 8, such as 5x4"),
    }
}

fn parse_probability(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(probability @ 0.0..=1.0) => Ok(probability),
        _ => Err("a probability is from 0 to 1, such as 0.25"),
    }
}

/// Returns a seed for a run that was given none.
pub fn fresh_seed() -> u64 {
    /// A seed of so many bits is short enough to type.
    const SEED_BITS: u32 = 48;
    // The standard library keys each hasher at random.
    RandomState::new().hash_one(()) >> (u64::BITS - SEED_BITS)
}
