//! One record of a game for two, as a tournament or a match takes it.

use std::borrow::Cow;

use super::by_side::BySide;
use crate::facts::{PlayerName, player_in_seat};
use crate::model::{Outcome, Side, View};

/// The points that one player took from one record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Points {
    Zero,
    Half,
    One,
}

impl Points {
    /// Returns the number of half points. Scores are added up in those, so that they are whole numbers.
    pub fn halves(self) -> u64 {
        match self {
            Points::Zero => 0,
            Points::Half => 1,
            Points::One => 2,
        }
    }
}

pub(super) struct ScoredRecord<'a> {
    pub record: View<'a>,
    pub plies: usize,
    pub outcome: Outcome,
    /// A game with no result has no points.
    pub points: Option<BySide<Points>>,
    pub is_played: bool,
    /// The side that only fills the place of a player.
    pub bye: Option<Side>,
}

impl<'a> ScoredRecord<'a> {
    /// Returns the name of a side's player, as the label of a group has it.
    pub fn name(&self, side: Side) -> Cow<'a, str> {
        player_in_seat(self.record, Some(side), self.plies).map(PlayerName::into_text).unwrap_or_default()
    }
}
