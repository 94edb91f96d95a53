//! The rule by which a search is selective: it leaves a position as soon as a shallower search is so far above or
//! below the value in question that the full one would seldom disagree. This is Buro's ProbCut.
//!
//! A *deviation* is the standard deviation between the two searches, as measured on positions from tournaments.

use super::weights::DISC;
use crate::search::horizon::Confidence;

impl Confidence {
    /// Returns the distance that a shallow search must keep, in tenths of a deviation.
    #[inline(always)]
    fn tenths(self) -> Option<i32> {
        match self {
            Confidence::Low => Some(9),
            Confidence::Fair => Some(12),
            Confidence::High => Some(16),
            Confidence::VeryHigh => Some(21),
            Confidence::Certain => None,
        }
    }
}

/// The side of some value on which another lies.
#[derive(Clone, Copy)]
pub enum Leaning {
    Below,
    Above,
}

/// A shallow search that may stand in for a deep one. Its values are in parts of a disc.
#[derive(Clone, Copy)]
pub struct Doubt {
    pub depth: u32,
    /// The shallow value at which the deep one is as likely to lie above the value in question as below it.
    pub pivot: i32,
    /// The distance that the shallow value must keep from the pivot.
    pub distance: i32,
}

impl Doubt {
    /// Returns the stand-in for a search to the end of the game that asks about `value`, unless it must be certain.
    #[inline(always)]
    pub fn of_endgame(empties: u32, confidence: Confidence, value: i32) -> Option<Doubt> {
        let tenths = confidence.tenths()?;
        let depth = 2 * (empties.saturating_sub(6) / 3);
        // The deviation falls from eight discs by half a disc for each move of depth, but not below four.
        let deviation = (8 * DISC - depth as i32 * DISC / 2).max(4 * DISC);
        // Perfect play makes about a tenth more of a lead than the patterns expect.
        let pivot = value * 29 / 32;
        Some(Doubt { depth, pivot, distance: deviation * tenths / 10 })
    }

    /// Returns the stand-in for a search of this depth, at least 3, that asks about `value`.
    #[inline(always)]
    pub fn of_midgame(empties: u32, depth: u32, value: i32) -> Doubt {
        const TENTHS: i32 = 11;
        // The shallow search is about half as deep, and ends after a move of the same side.
        let shallow_depth = 2 * (depth / 4) + depth % 2;
        // The deviation rises from 1.6 discs in the opening to 4.2 towards the end.
        let deviation = (68 - empties as i32).clamp(16, 42) * DISC / 10;
        Doubt { depth: shallow_depth, pivot: value, distance: deviation * TENTHS / 10 }
    }
}
