//! When two records, or two positions, are the same.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use xxhash_rust::xxh3::xxh3_128;

use super::select::fold_name;
use crate::games::{Game, Symmetry};
use crate::model::tag;
use crate::read::RecordRef;

pub type Digest = u128;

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

#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub players: PlayerMatch,
    pub orientation: Orientation,
}

impl Identity {
    pub fn key<G: Game>(self, record: &RecordRef<G>, scratch: &mut Vec<u8>) -> Digest {
        let line = &record.replay.line;
        let symmetry =
            if self.orientation == Orientation::Ignored { G::orientation(line) } else { Symmetry::Identity };
        scratch.clear();
        scratch.push(G::KIND as u8);
        G::write_key(&G::transform_position(&G::normalized(&line.start), symmetry), scratch);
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
            for name in [tag::WHITE, tag::BLACK, tag::PLAYER] {
                if let Some(player) = record.view.known_tag(name) {
                    fold_name(player.trim(), scratch);
                }
                scratch.push(0xFF);
            }
        }
        xxh3_128(scratch)
    }
}

pub fn position_key<G: Game>(position: &G::Position, scratch: &mut Vec<u8>) -> Digest {
    scratch.clear();
    scratch.push(G::KIND as u8);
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
pub struct DigestSet(Vec<HashSet<Digest, BuildHasherDefault<LowBits>>>);

impl Default for DigestSet {
    fn default() -> DigestSet {
        DigestSet(vec![HashSet::default(); 256])
    }
}

impl DigestSet {
    /// Whether the key is new.
    #[inline]
    pub fn insert(&mut self, key: Digest) -> bool {
        self.0[(key >> 120) as usize].insert(key)
    }

    #[inline]
    pub fn contains(&self, key: Digest) -> bool {
        self.0[(key >> 120) as usize].contains(&key)
    }
}
