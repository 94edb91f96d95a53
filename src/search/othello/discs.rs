//! The discs on the board, as the side to move sees them.

use super::squares::count;
use crate::games::othello::Squares;

/// The largest margin.
pub const WIPE_OUT: i32 = 64;

/// A position of the search. "We" are always the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Discs {
    pub ours: Squares,
    pub theirs: Squares,
}

impl Discs {
    /// The usual start: ours on e4 and d5, and theirs on d4 and e5.
    pub const START: Discs = Discs { ours: (1 << 28) | (1 << 35), theirs: (1 << 27) | (1 << 36) };

    /// A board with no discs, which no search meets. It marks an unused entry of a table.
    pub const NONE: Discs = Discs { ours: 0, theirs: 0 };

    /// Hashes the position by one wide multiplication, whose middle bits depend on all the discs.
    #[inline(always)]
    pub fn hash(self) -> usize {
        let ours = u128::from(self.ours ^ 0x9E37_79B9_7F4A_7C15);
        let theirs = u128::from(self.theirs ^ 0xD1B5_4A32_D192_ED03);
        let product = ours * theirs;
        ((product >> 64) ^ (product >> 24)) as usize
    }

    #[inline(always)]
    pub fn empty_squares(self) -> Squares {
        !(self.ours | self.theirs)
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty_squares().count_ones()
    }

    /// Returns the same discs as the other side sees them.
    #[inline(always)]
    pub fn passed(self) -> Discs {
        Discs { ours: self.theirs, theirs: self.ours }
    }

    /// Returns the discs as the other side sees them, once we have played on `square` and turned `flips`.
    #[inline(always)]
    pub fn flipped(self, square: u32, flips: Squares) -> Discs {
        Discs { ours: self.theirs ^ flips, theirs: self.ours ^ flips ^ (1 << square) }
    }

    /// Returns our margin if the game ends here. Empty squares go to the winner.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = count(self.ours) - count(self.theirs);
        lead + lead.signum() * self.empties() as i32
    }
}
