//! The parts of a position that are not on its board. A variant leaves those that it does not use empty.

use crate::games::board::Role;
use crate::games::chess::present::WORTHS;
use crate::games::chess::square::Squares;
use crate::model::Side;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VariantState {
    pub hands: Hands,
    pub checks: Checks,
}

/// The checks that each [`Side`] has given, in Three-check.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checks(pub [u8; 2]);

/// The pieces that may be dropped, in Crazyhouse.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hands {
    /// By [`Side`] and [`Role`].
    pub counts: [[u8; 6]; 2],
    /// The pieces on the board that were pawns, and are so again when they are taken.
    pub promoted: Squares,
}

impl Hands {
    /// White's and then Black's, from the queens down.
    pub fn held(&self) -> impl Iterator<Item = (Side, Role, u8)> {
        let of = |side: Side| {
            Role::ALL
                .into_iter()
                .rev()
                .map(move |role| (side, role, self.counts[side as usize][role as usize]))
        };
        of(Side::White).chain(of(Side::Black)).filter(|&(.., count)| count > 0)
    }

    /// Returns White's lead in pawns, counting the pieces in hand alone.
    pub fn lead(&self) -> i64 {
        let mut lead = 0;
        for (side, role, count) in self.held() {
            let worth = WORTHS[role as usize] * i64::from(count);
            lead += if side == Side::White { worth } else { -worth };
        }
        lead
    }
}
