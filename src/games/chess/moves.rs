//! A move that can be played.

use super::square::Square;
use crate::games::board::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A step or a capture. Which it is depends on the board.
    Plain,
    EnPassant,
    /// The king goes `from` its square, and `to` is the square of its rook.
    Castle,
    Null,
    /// A piece from the hand, in Crazyhouse. `from` is the same square as `to`.
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub role: Role,
    /// What stands on `to` afterwards: `role`, unless a pawn promotes.
    pub becomes: Role,
    pub kind: Kind,
}

impl Move {
    pub const NULL: Move =
        Move { kind: Kind::Null, ..Move::plain(Role::King, Square::new(0, 0), Square::new(0, 0)) };

    #[inline]
    pub const fn plain(role: Role, from: Square, to: Square) -> Move {
        Move { from, to, role, becomes: role, kind: Kind::Plain }
    }

    pub const fn drop(role: Role, to: Square) -> Move {
        Move { kind: Kind::Drop, ..Move::plain(role, to, to) }
    }

    pub fn promotion(self) -> Option<Role> {
        (self.becomes != self.role).then_some(self.becomes)
    }

    /// Where the king and the rook land, if this is castling.
    pub fn castled_squares(self) -> (Square, Square) {
        let (king, rook) = if self.to > self.from { (6, 5) } else { (2, 3) };
        (Square::new(king, self.from.rank()), Square::new(rook, self.from.rank()))
    }

    /// Where the piece that moves comes to rest.
    pub fn landing(self) -> Square {
        if self.kind == Kind::Castle { self.castled_squares().0 } else { self.to }
    }
}
