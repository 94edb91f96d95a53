//! The bounds that are known on the final margin of a position.

use crate::search::othello::discs::WIPE_OUT;
use crate::search::othello::move_order::NO_SQUARE;

/// Less than any margin, so it stands for the best margin before any move has been tried.
pub const NO_MARGIN: i32 = -WIPE_OUT - 2;

/// Returns the `alpha` that asks the other side the same question. Our margin is above `alpha` exactly if
/// theirs is not above `-alpha - 1`, which is `!alpha`.
#[inline(always)]
pub fn their_alpha(alpha: i32) -> i32 {
    !alpha
}

#[derive(Clone, Copy)]
pub struct Bounds {
    pub lower: i8,
    pub upper: i8,
    /// The move that gave `lower`, or [`NO_SQUARE`].
    pub best: u8,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { lower: -WIPE_OUT as i8, upper: WIPE_OUT as i8, best: NO_SQUARE };

    /// Returns the bound that shows whether the margin is above `alpha`, if one does.
    #[inline(always)]
    pub fn answer(self, alpha: i32) -> Option<i32> {
        if i32::from(self.lower) > alpha {
            return Some(self.lower.into());
        }
        (i32::from(self.upper) <= alpha).then_some(self.upper.into())
    }

    /// Returns these bounds together with the result of a search that asked about `alpha`.
    #[inline(always)]
    pub fn with(self, best: BestSoFar, alpha: i32) -> Bounds {
        if best.margin > alpha {
            Bounds { lower: best.margin as i8, best: best.square as u8, ..self }
        } else {
            Bounds { upper: best.margin as i8, ..self }
        }
    }
}

/// The best of the moves that have been tried.
#[derive(Clone, Copy)]
pub struct BestSoFar {
    pub margin: i32,
    pub square: u32,
}

impl BestSoFar {
    pub const NONE: BestSoFar = BestSoFar { margin: NO_MARGIN, square: NO_SQUARE as u32 };

    #[inline(always)]
    pub fn consider(&mut self, square: u32, margin: i32) {
        if margin > self.margin {
            *self = BestSoFar { margin, square };
        }
    }
}
