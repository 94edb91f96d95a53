//! When two records, or two positions, are the same.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hash, Hasher};

use xxhash_rust::xxh3::xxh3_128;

use super::select::fold_name;
use crate::games::{Game, Symmetry};
use crate::judge::Judged;
use crate::record::tag;

pub type Key = u128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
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
    pub players: Players,
    pub orientation: Orientation,
}

/// Collects what is hashed, because one call on all of it is far quicker than one for each move.
struct Collector<'a>(&'a mut Vec<u8>);

impl Hasher for Collector<'_> {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        xxh3_128(self.0) as u64
    }
}

impl Identity {
    pub fn key<G: Game>(self, judged: &Judged<G>, scratch: &mut Vec<u8>) -> Key {
        let line = &judged.played.line;
        let symmetry =
            if self.orientation == Orientation::Ignored { G::orientation(line) } else { Symmetry::Identity };
        scratch.clear();
        let mut bytes = Collector(scratch);
        (G::KIND, G::turn_position(&G::essence(&line.start), symmetry), line.moves.len()).hash(&mut bytes);
        match symmetry {
            Symmetry::Identity => G::Move::hash_slice(&line.moves, &mut bytes),
            _ => {
                for moves in line.moves.chunks(64) {
                    let mut turned = [moves[0]; 64];
                    turned
                        .iter_mut()
                        .zip(moves)
                        .for_each(|(turned, &played)| *turned = G::turn_move(played, symmetry));
                    G::Move::hash_slice(&turned[..moves.len()], &mut bytes);
                }
            }
        }
        if line.moves.is_empty() {
            let mut tags: Vec<_> = judged.view.tags().filter(|(_, value)| !tag::is_unknown(value)).collect();
            tags.sort();
            (tags, judged.played.outcome.winner).hash(&mut bytes);
        } else if self.players == Players::Compared {
            for name in [tag::WHITE, tag::BLACK, tag::PLAYER] {
                if let Some(player) = judged.view.known_tag(name) {
                    fold_name(player.trim(), scratch);
                }
                scratch.push(0xFF);
            }
        }
        xxh3_128(scratch)
    }
}

pub fn position_key<G: Game>(position: &G::Position, scratch: &mut Vec<u8>) -> Key {
    scratch.clear();
    (G::KIND, G::essence(position)).hash(&mut Collector(scratch));
    xxh3_128(scratch)
}

/// A key is a hash already.
#[derive(Default)]
struct LowBits(u64);

impl Hasher for LowBits {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |sum, &byte| sum.rotate_left(8) ^ u64::from(byte));
    }

    fn write_u128(&mut self, key: Key) {
        self.0 = key as u64;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// It takes 20 to 39 bytes for each key. It is in shards so that growing never holds it twice.
pub struct KeySet(Vec<HashSet<Key, BuildHasherDefault<LowBits>>>);

impl Default for KeySet {
    fn default() -> KeySet {
        KeySet(vec![HashSet::default(); 256])
    }
}

impl KeySet {
    /// Whether the key is new.
    #[inline]
    pub fn insert(&mut self, key: Key) -> bool {
        self.0[(key >> 120) as usize].insert(key)
    }

    #[inline]
    pub fn contains(&self, key: Key) -> bool {
        self.0[(key >> 120) as usize].contains(&key)
    }
}
