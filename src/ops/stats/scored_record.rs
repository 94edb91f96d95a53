//! One record of a game for two, as a tournament or a match takes it.

use std::borrow::Cow;

use crate::facts::{PlayerName, player_in_seat};
use crate::model::{Outcome, Side, View};

/// The points of a win. Points are counted in halves, so that they are whole numbers.
pub(super) const WIN: u8 = 2;
pub(super) const DRAW: u8 = 1;

/// The sides, in the order of every array that has an entry for each.
pub(super) const SIDES: [Side; 2] = [Side::White, Side::Black];

pub(super) struct ScoredRecord<'a> {
    pub record: View<'a>,
    pub plies: usize,
    pub outcome: Outcome,
    /// The half points of each [`Side`], unless the game has no result.
    pub half_points: Option<[u8; 2]>,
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
