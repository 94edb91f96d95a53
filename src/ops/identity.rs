//! When two records, or two positions, are the same.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use xxhash_rust::xxh3::xxh3_128;

use crate::facts::{Date, PlayerName, fold_name};
use crate::games::{Game, Symmetry};
use crate::model::tag;
use crate::read::RecordRef;

pub type Digest = u128;

/// The low bits of a digest take no part in comparing it. Those of a record's stand for its date, or are 0.
const DATE_BITS: u32 = 16;

/// A digest that is compared without its date.
#[derive(Clone, Copy, Debug)]
pub struct Undated(pub Digest);

impl PartialEq for Undated {
    fn eq(&self, other: &Undated) -> bool {
        self.0 >> DATE_BITS == other.0 >> DATE_BITS
    }
}

impl Eq for Undated {}

impl std::hash::Hash for Undated {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u128(self.0 >> DATE_BITS);
    }
}

/// Whether two records both have dates, and not the same.
pub fn dates_differ(a: Digest, b: Digest) -> bool {
    a as u16 != b as u16 && a as u16 != 0 && b as u16 != 0
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerMatch {
    Compared,
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Compared,
    Ignored,
}

#[derive(Clone, Debug)]
pub struct Identity {
    /// Tags that must agree too.
    pub tags: Vec<String>,
    pub players: PlayerMatch,
    pub orientation: Orientation,
}

impl Identity {
    /// Puts the start in `scratch`, and returns the symmetry that the moves are to be seen under.
    pub fn write_start<G: Game>(&self, record: &RecordRef<G>, scratch: &mut Vec<u8>) -> Symmetry {
        let line = &record.replay.line;
        let symmetry =
            if self.orientation == Orientation::Ignored { G::orientation(line) } else { Symmetry::Identity };
        scratch.clear();
        scratch.push(record.game() as u8);
        G::write_key(&G::transform_position(&G::normalized(&line.start), symmetry), scratch);
        for name in &self.tags {
            scratch.extend(record.view.known_tag(name).unwrap_or_default().trim().bytes().chain([0xFF]));
        }
        symmetry
    }

    pub fn key<G: Game>(&self, record: &RecordRef<G>, scratch: &mut Vec<u8>) -> Digest {
        let (line, symmetry) = (&record.replay.line, self.write_start(record, scratch));
        scratch.extend((line.moves.len() as u64).to_le_bytes());
        G::write_moves_key(line.moves.iter().map(|&played| G::transform_move(played, symmetry)), scratch);
        if line.moves.is_empty() {
            let mut tags: Vec<_> = record.view.tags().filter(|(_, value)| !tag::is_unknown(value)).collect();
            tags.sort();
            scratch.push(record.replay.outcome.winner as u8);
            for text in tags.iter().flat_map(|(name, value)| [name, value]) {
                scratch.extend(text.bytes().chain([0xFF]));
            }
        } else if self.players == PlayerMatch::Compared {
            for seat in PlayerName::SEATS {
                if let Some(player) = PlayerName::of(record.view, seat) {
                    fold_name(player.as_str().trim(), scratch);
                }
                scratch.push(0xFF);
            }
        }
        let date = Date::of(record.view);
        let day = date.map_or(0, |date| {
            1 + u32::from(date.year % 150) * 416
                + u32::from(date.month.unwrap_or(0)) * 32
                + u32::from(date.day.unwrap_or(0))
        });
        xxh3_128(scratch) << DATE_BITS | Digest::from(day as u16)
    }
}

pub fn position_key<G: Game>(position: &G::Position, scratch: &mut Vec<u8>) -> Digest {
    scratch.clear();
    scratch.push(G::game(position) as u8);
    G::write_key(&G::normalized(position), scratch);
    xxh3_128(scratch)
}

/// A hasher for digests, which are hashes already.
#[derive(Default)]
struct LowBits(u64);

impl Hasher for LowBits {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |sum, &byte| sum.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u128(&mut self, key: Digest) {
        self.0 = key as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// It takes 20 to 39 bytes for each key. It is in shards so that growing never holds it twice.
pub struct DigestSet(Vec<HashSet<Undated, BuildHasherDefault<LowBits>>>);

impl Default for DigestSet {
    fn default() -> DigestSet {
        DigestSet(vec![HashSet::default(); 256])
    }
}

impl DigestSet {
    /// Whether the key is new.
    #[inline]
    pub fn insert(&mut self, key: Digest) -> bool {
        self.0[(key >> 120) as usize].insert(Undated(key))
    }

    #[inline]
    pub fn get(&self, key: Digest) -> Option<Digest> {
        self.0[(key >> 120) as usize].get(&Undated(key)).map(|found| found.0)
    }
}
