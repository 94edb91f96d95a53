//! The digests of positions.

use xxhash_rust::xxh3::xxh3_128;

use super::digest::Digest;
use crate::games::Game;

/// Returns a digest of a position that ignores its move counters.
pub fn position_digest<G: Game>(position: &G::Position, scratch: &mut Vec<u8>) -> Digest {
    scratch.clear();
    scratch.push(G::game(position) as u8);
    G::write_key(&G::normalized(position), scratch);
    xxh3_128(scratch)
}

/// Returns a digest that a position shares with all its symmetric forms.
pub fn symmetric_position_digest<G: Game>(position: &G::Position, scratch: &mut Vec<u8>) -> Digest {
    // A sum is the same in any order, and stays as evenly spread as its terms.
    let mut sum: Digest = 0;
    for &symmetry in G::BOARD_SYMMETRIES {
        let turned = G::transform_position(position, symmetry);
        sum = sum.wrapping_add(position_digest::<G>(&turned, scratch));
    }
    sum
}
