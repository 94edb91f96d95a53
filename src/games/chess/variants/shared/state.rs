//! The parts of a position that are not on its board. A variant leaves those that it does not use empty.

use crate::games::board::Role;
use crate::games::chess::present::WORTHS;
use crate::games::chess::square::Squares;
use crate::model::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VariantState {
    pub hands: Hands,
    pub checks: ChecksGiven,
}

/// The number of checks that each side has given, in Three-check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ChecksGiven {
    pub white: u8,
    pub black: u8,
}

impl ChecksGiven {
    #[inline]
    pub fn by_mut(&mut self, side: Side) -> &mut u8 {
        match side {
            Side::White => &mut self.white,
            Side::Black => &mut self.black,
        }
    }
}

/// The pieces that may be dropped, in Crazyhouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hands {
    /// The number of pieces in hand, indexed by [`Side`] and [`Role`].
    counts: [[u8; 6]; 2],
    /// The pieces on the board that were pawns, and are so again when they are taken.
    pub promoted: Squares,
}

/// The pieces of one kind that a side has in hand.
pub struct Holding {
    pub side: Side,
    pub role: Role,
    pub count: u8,
}

impl Hands {
    #[inline]
    pub fn count(&self, side: Side, role: Role) -> u8 {
        self.counts[side as usize][role as usize]
    }

    #[inline]
    pub fn count_mut(&mut self, side: Side, role: Role) -> &mut u8 {
        &mut self.counts[side as usize][role as usize]
    }

    /// Returns White's pieces in hand and then Black's, from the queens down.
    pub fn holdings(&self) -> impl Iterator<Item = Holding> {
        let of_side = move |side| {
            Role::ALL.into_iter().rev().map(move |role| Holding { side, role, count: self.count(side, role) })
        };
        of_side(Side::White).chain(of_side(Side::Black)).filter(|holding| holding.count > 0)
    }

    /// Returns White's lead in pawns, counting the pieces in hand alone.
    pub fn lead(&self) -> i64 {
        let mut lead = 0;
        for role in Role::ALL {
            let surplus = i64::from(self.count(Side::White, role)) - i64::from(self.count(Side::Black, role));
            lead += surplus * WORTHS[role as usize];
        }
        lead
    }
}
