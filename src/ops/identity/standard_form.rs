//! The keys under which a book or a tree keeps a position, and a move from it.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::games::{AnyPosition, Game, Symmetry, with_game};

/// A hash of a position, in the low [`PositionKey::BITS`]. Two positions with the same key are taken to be the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PositionKey(pub u64);

impl PositionKey {
    pub const BITS: u32 = 56;
}

/// A number that tells a move from the others of its position. Moves that a symmetry makes twins have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MoveCode(pub u16);

impl MoveCode {
    /// This stands for the move of a record that ends in the position.
    pub const NONE: MoveCode = MoveCode(u16::MAX);

    /// Packs the key of a move, which in every game is at most two squares and then one of six kinds of piece.
    #[inline]
    fn of<G: Game>(played: G::Move, scratch: &mut Vec<u8>) -> MoveCode {
        const SQUARE_BITS: u32 = 6;
        scratch.clear();
        G::write_moves_key([played].into_iter(), scratch);
        let mut code = 0;
        for &part in scratch.iter().rev() {
            code = (code << SQUARE_BITS) | u16::from(part);
        }
        MoveCode(code)
    }
}

/// The one of a position's turned forms that stands for them all. It is the one with the lowest hash.
#[derive(Clone, Copy)]
pub struct StandardForm {
    pub key: PositionKey,
    /// Each symmetry that turns the position into this form has the bit of its number. A symmetric position has several.
    symmetries: u8,
}

impl StandardForm {
    /// Finds the form of a position. Its move counters do not matter, nor a capture en passant that cannot be made.
    #[inline]
    pub fn of<G: Game>(position: &G::Position, scratch: &mut Vec<u8>) -> StandardForm {
        let position = G::normalized(position);
        // All the forms are written before any is hashed, because bytes that have only just been written are slow to read.
        scratch.clear();
        for &symmetry in G::SYMMETRIES {
            G::write_key(&G::transform_position(&position, symmetry), scratch);
        }
        let forms = scratch.chunks_exact(scratch.len() / G::SYMMETRIES.len());

        let mut lowest_hash = u64::MAX;
        let mut symmetries = 0;
        for (form, &symmetry) in forms.zip(G::SYMMETRIES) {
            let hash = xxh3_64_with_seed(form, G::game(&position) as u64);
            if hash < lowest_hash {
                lowest_hash = hash;
                symmetries = 0;
            }
            if hash == lowest_hash {
                symmetries |= bit_of(symmetry);
            }
        }
        // The lowest of several hashes tends to have low top bits, so those are the ones that are dropped.
        StandardForm { key: PositionKey(lowest_hash % (1 << PositionKey::BITS)), symmetries }
    }

    pub fn of_any(position: &AnyPosition) -> StandardForm {
        with_game!(position.game(), G => StandardForm::of::<G>(position.typed::<G>(), &mut Vec::new()))
    }

    /// Returns the first symmetry that turns the position into this form.
    #[inline]
    pub fn symmetry(self) -> Symmetry {
        Symmetry::ALL[self.symmetries.trailing_zeros() as usize]
    }

    /// Says whether the position is its own mirror image.
    pub fn is_symmetric(self) -> bool {
        self.symmetries.count_ones() > 1
    }

    /// Returns the code of a move that is played in the position as it stood before it was turned.
    #[inline]
    pub fn code_of<G: Game>(self, played: G::Move, scratch: &mut Vec<u8>) -> MoveCode {
        let mut lowest = MoveCode::NONE;
        for &symmetry in G::SYMMETRIES {
            if self.symmetries & bit_of(symmetry) != 0 {
                lowest = lowest.min(MoveCode::of::<G>(G::transform_move(played, symmetry), scratch));
            }
        }
        lowest
    }
}

#[inline]
fn bit_of(symmetry: Symmetry) -> u8 {
    1 << symmetry as u8
}
