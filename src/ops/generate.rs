//! Random legal games.
//!
//! Record `n`, from 0, of seed `s` draws from its own xoshiro256++, whose state is the first four
//! outputs of SplitMix64 started at `mix(s) + 4n` steps, where `mix` is SplitMix64's first output.
//! So a record depends on nothing but its seed and its number.

use std::ops::Range;

use rand_xoshiro::rand_core::{Rng as _, SeedableRng};
use rand_xoshiro::{SplitMix64, Xoshiro256PlusPlus};

use crate::formats::FrameKind;
use crate::games::{BATCH, GameKind, Line, Rng, SpawnOptions, with_game};
use crate::model::ParsedRecord;
use crate::model::limits::GENERATED_MOVES;
use crate::read::OwnedRecord;
use crate::replay::Replay;
use crate::search::{Level, Search, Searchers};
use crate::write::{EncodeState, Encoded, Target};

#[derive(Clone)]
struct Xoshiro(Xoshiro256PlusPlus);

impl Rng for Xoshiro {
    #[inline]
    fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }
}

/// The random number generator of one record.
pub fn seeded(seed: u64, index: u64) -> impl Rng + Clone {
    const SPLITMIX_STEP: u64 = 0x9E37_79B9_7F4A_7C15;
    let base = SplitMix64::seed_from_u64(seed).next_u64();
    Xoshiro(Xoshiro256PlusPlus::seed_from_u64(
        base.wrapping_add(index.wrapping_mul(4).wrapping_mul(SPLITMIX_STEP)),
    ))
}

pub struct Generator {
    pub game: GameKind,
    pub seed: u64,
    pub spawn_options: SpawnOptions,
    pub target: Target,
    pub level: Level,
    /// The records that the games go on from, in turn. With none, they begin at the start.
    pub openings: Vec<OwnedRecord>,
}

impl Generator {
    /// How many records make a batch.
    pub fn batch_len(&self) -> u64 {
        if self.spawn_options.columns * self.spawn_options.rows > 25 || self.level != Level::RANDOM {
            1
        } else {
            256
        }
    }

    /// The records with these indexes, and how many of them were stopped at the limit of length.
    pub fn generate(&self, searchers: &mut Searchers, indexes: Range<u64>) -> Result<(Encoded, u64), String> {
        with_game!(self.game, G => self.generate_as::<G>(searchers, indexes))
    }

    fn play<G: Search>(
        &self,
        searchers: &mut Searchers,
        index: u64,
        line: &mut Line<G>,
    ) -> Result<(), String> {
        let rng = &mut seeded(self.seed, index);
        match index.checked_rem(self.openings.len() as u64) {
            Some(turn) => line.clone_from(&self.openings[turn as usize].as_game::<G>().replay.line),
            None => line.reset(G::random_start(self.game, self.spawn_options, rng)),
        }
        while line.moves.len() < GENERATED_MOVES
            && !G::can_claim_draw(line)
            && let Some(next) = G::choose(searchers, line, self.level, self.spawn_options, rng)?
        {
            line.push(next);
        }
        Ok(())
    }

    fn generate_as<G: Search>(
        &self,
        searchers: &mut Searchers,
        indexes: Range<u64>,
    ) -> Result<(Encoded, u64), String> {
        let (mut made, mut encode_state, mut stopped) = (Encoded::default(), EncodeState::default(), 0);
        let (record, mut replay) = (ParsedRecord::default(), Replay::<G>::new(self.game));
        let mut lanes: [Line<G>; BATCH] = std::array::from_fn(|_| Line::from_usual_start(self.game));
        for first in indexes.clone().step_by(BATCH) {
            let batch = first..indexes.end.min(first.saturating_add(BATCH as u64));
            let rng = |lane: usize| seeded(self.seed, first + lane as u64);
            match (batch.end - first) as usize {
                _ if self.level != Level::RANDOM || !self.openings.is_empty() => {
                    batch
                        .clone()
                        .zip(&mut lanes)
                        .try_for_each(|(index, line)| self.play(searchers, index, line))?;
                }
                BATCH => G::play_out_batch(&mut lanes, self.spawn_options, &mut std::array::from_fn(rng)),
                len => (0..len).for_each(|lane| lanes[lane].play_out(self.spawn_options, &mut rng(lane))),
            }
            for (index, line) in batch.zip(&mut lanes) {
                stopped += u64::from(line.moves.len() == GENERATED_MOVES);
                std::mem::swap(&mut replay.line, line);
                replay.settle_by_board();
                self.target.write(record.view(&[]), &replay, &mut encode_state, &mut made.bytes)?;
                made.close(FrameKind::Record, index + 1);
            }
        }
        Ok((made, stopped))
    }
}
