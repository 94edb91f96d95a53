//! A chess move as it is written, in any notation, not yet matched against a position.

use super::moves::Wing;
use super::playable::Check;
use super::position::Position;
use super::square::{Square, Squares, file_squares};
use crate::games::board::Role;

/// The role, the origin, the target and the promotion that the text gives for a piece's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenPath {
    /// Bare coordinates give no role. They mean whatever stands on the first square.
    pub role: Option<Role>,
    /// The squares that the text allows the piece to come from.
    pub from: Squares,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl WrittenPath {
    /// Returns the role that the text gives, or else that of the piece on its first square.
    #[inline]
    pub fn role_in(&self, position: &Position) -> Option<Role> {
        self.role.or_else(|| position.role_on(Square::first_in(self.from)))
    }

    /// If this is a pawn's step such as `d5`, returns the path of a pawn that comes there from any file.
    pub fn widened_pawn_step(&self) -> Option<WrittenPath> {
        let is_pawn_step = self.role == Some(Role::Pawn) && self.from == file_squares(self.to.file());
        is_pawn_step.then_some(WrittenPath { from: Squares::MAX, ..*self })
    }
}

/// The thing that a written move says to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Path(WrittenPath),
    Castle(Wing),
    Null,
    Drop(Role, Square),
}

/// The sign between the origin and the target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    Nothing,
    Hyphen,
    Capture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WrittenMove {
    pub action: Action,
    pub link: Link,
    pub check: Option<Check>,
}

impl WrittenMove {
    #[inline]
    pub fn unmarked(action: Action) -> WrittenMove {
        WrittenMove { action, link: Link::Nothing, check: None }
    }

    /// Says whether the move is in a notation that has no marks at all. A drop is spelt alike in UCI and SAN.
    pub fn is_bare_coordinates(&self) -> bool {
        let is_uci = matches!(self.action, Action::Path(WrittenPath { role: None, .. }) | Action::Drop(..));
        is_uci && self.link == Link::Nothing
    }
}
