//! The discs as the side to move sees them.

use super::kernel::Kernel;
use crate::games::othello::Squares;

pub const CORNERS: Squares = 0x8100_0000_0000_0081;
/// The largest margin.
pub const WIPE_OUT: i32 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub ours: Squares,
    pub theirs: Squares,
}

/// The index of each square of a set.
#[inline(always)]
pub fn each(mut set: Squares) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(first)
    })
}

impl Board {
    #[inline(always)]
    pub fn empty_squares(self) -> Squares {
        !(self.ours | self.theirs)
    }

    #[inline(always)]
    pub fn empties(self) -> u32 {
        self.empty_squares().count_ones()
    }

    #[inline(always)]
    pub fn passed(self) -> Board {
        Board { ours: self.theirs, theirs: self.ours }
    }

    #[inline(always)]
    pub fn flipped(self, square: u32, flips: Squares) -> Board {
        Board { ours: self.theirs ^ flips, theirs: self.ours ^ flips ^ 1 << square }
    }

    /// The board after a legal move.
    #[inline(always)]
    pub fn after(self, kernel: impl Kernel, square: u32) -> Board {
        self.flipped(square, kernel.flips(self, square))
    }

    /// Our margin if the game ends here. Empty squares go to the winner.
    #[inline(always)]
    pub fn final_margin(self) -> i32 {
        let lead = self.ours.count_ones() as i32 - self.theirs.count_ones() as i32;
        lead + lead.signum() * self.empties() as i32
    }

    /// Discs of theirs that can never be flipped. It finds most of them, not all.
    #[inline(always)]
    pub fn their_stable_discs(self) -> Squares {
        const SIDES: Squares = 0x8181_8181_8181_8181;
        const ENDS: Squares = 0xFF00_0000_0000_00FF;
        const COLUMN_A: Squares = 0x0101_0101_0101_0101;
        const COLUMN_H: Squares = COLUMN_A << 7;
        let empty = self.empty_squares();
        let rows = full_lines(empty, 1, COLUMN_A, COLUMN_H) | SIDES;
        let columns = full_lines(empty, 8, 0, 0) | ENDS;
        let rising = full_lines(empty, 7, COLUMN_H, COLUMN_A) | SIDES | ENDS;
        let falling = full_lines(empty, 9, COLUMN_A, COLUMN_H) | SIDES | ENDS;
        let mut stable = 0;
        loop {
            let held = |full: Squares, step: u32| full | stable << step | stable >> step;
            let more = self.theirs & held(rows, 1) & held(columns, 8) & held(rising, 7) & held(falling, 9);
            if more == stable {
                return stable;
            }
            stable = more;
        }
    }
}

/// The squares whose line along `step` has no empty square. A step up never lands on `first`, nor a step down on `last`.
#[inline(always)]
fn full_lines(empty: Squares, step: u32, first: Squares, last: Squares) -> Squares {
    let (mut up, mut down, mut up_lands, mut down_lands) = (empty, empty, !first, !last);
    for distance in [step, 2 * step, 4 * step] {
        up |= up_lands & up << distance;
        down |= down_lands & down >> distance;
        up_lands &= up_lands << distance;
        down_lands &= down_lands >> distance;
    }
    !(up | down)
}

/// The squares that touch a set.
#[inline(always)]
pub const fn around(set: Squares) -> Squares {
    let sideways = (set & 0x7F7F_7F7F_7F7F_7F7F) << 1 | (set & 0xFEFE_FEFE_FEFE_FEFE) >> 1;
    sideways | (set | sideways) << 8 | (set | sideways) >> 8
}
