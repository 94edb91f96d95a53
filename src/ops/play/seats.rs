//! The players of a game.

use crate::model::Side;
use crate::ops::study::Player;

/// The player of each side. A game for one is the computer's if either side is given to it.
#[derive(Clone, Copy, Debug)]
pub struct Seats {
    pub white: Player,
    pub black: Player,
}

impl Seats {
    pub const HUMANS: Seats = Seats { white: Player::Human, black: Player::Human };

    /// Returns the seats in which a human has this side, and the computer any other.
    pub fn against_computer(human: Option<Side>) -> Seats {
        match human {
            Some(Side::White) => Seats { black: Player::Computer, ..Seats::HUMANS },
            Some(Side::Black) => Seats { white: Player::Computer, ..Seats::HUMANS },
            None => Seats::HUMANS,
        }
    }

    /// Returns the player of a side, or with `None` the only player of a game for one.
    pub fn player(self, side: Option<Side>) -> Player {
        match side {
            Some(Side::White) => self.white,
            Some(Side::Black) => self.black,
            None if self.has(Player::Computer) => Player::Computer,
            None => Player::Human,
        }
    }

    pub fn has(self, player: Player) -> bool {
        self.white == player || self.black == player
    }
}
