//! The moves of one position of a search, handed out from the most promising.

use super::squares::each;
use crate::games::othello::Squares;

/// The most moves that are ranked. Only a position that was set up can have more.
pub const MOST_RANKED: usize = 32;

/// The square that stands for no move.
pub const NO_SQUARE: u8 = 64;

const SQUARE_BITS: u32 = 6;

/// A move's rank in the high bits and its square in the low, so that one comparison orders two moves.
#[derive(Clone, Copy, Default)]
pub struct PackedMove(i32);

impl PackedMove {
    #[inline(always)]
    fn new(rank: i32, square: u32) -> PackedMove {
        PackedMove((rank << SQUARE_BITS) | square as i32)
    }

    #[inline(always)]
    pub fn square(self) -> u32 {
        self.0 as u32 % (1 << SQUARE_BITS)
    }
}

/// The moves that have yet to be tried.
pub struct MoveOrder<'a> {
    ranked: &'a mut [PackedMove],
    /// The moves for which there was no room. They come last.
    unranked: Squares,
}

impl<'a> MoveOrder<'a> {
    /// Ranks the moves in `buffer`. The one with the least rank is tried first.
    #[inline(always)]
    pub fn new(
        mut moves: Squares,
        buffer: &'a mut [PackedMove; MOST_RANKED],
        mut rank: impl FnMut(u32) -> i32,
    ) -> MoveOrder<'a> {
        let mut len = 0;
        while moves != 0 && len < MOST_RANKED {
            let square = moves.trailing_zeros();
            // This clears the lowest bit.
            moves &= moves - 1;
            buffer[len] = PackedMove::new(rank(square), square);
            len += 1;
        }
        MoveOrder { ranked: &mut buffer[..len], unranked: moves }
    }

    /// Counts the moves that are left.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.ranked.len() + self.unranked.count_ones() as usize
    }

    /// Removes and returns the most promising move. The rest stay unsorted, because most searches end after one or two.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<u32> {
        let Some((first, rest)) = std::mem::take(&mut self.ranked).split_first_mut() else {
            return self.pop_unranked();
        };
        // Keeping the lesser of each two, and leaving the greater behind, takes no branch.
        let mut least = first.0;
        for other in rest.iter_mut() {
            let greater = least.max(other.0);
            least = least.min(other.0);
            other.0 = greater;
        }
        self.ranked = rest;
        Some(PackedMove(least).square())
    }

    #[inline(always)]
    fn pop_unranked(&mut self) -> Option<u32> {
        let square = each(self.unranked).next()?;
        self.unranked ^= 1 << square;
        Some(square)
    }
}
