//! A move that can be played.

use super::square::{BACK_RANKS, Square};
use crate::games::board::Role;

/// One of the two ends of the first rank, as seen from the king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wing {
    King,
    Queen,
}

impl Wing {
    pub const BOTH: [Wing; 2] = [Wing::Queen, Wing::King];

    /// Returns the wing that lies towards `square`, seen from the king.
    #[inline]
    pub fn towards(square: Square, king: Square) -> Wing {
        if square.file() > king.file() { Wing::King } else { Wing::Queen }
    }

    /// Returns the file that castling brings the king to, which is g or c.
    #[inline]
    pub fn castled_king_file(self) -> u8 {
        if self == Wing::King { 6 } else { 2 }
    }

    /// Returns the file that castling brings the rook to, which is f or d.
    #[inline]
    fn castled_rook_file(self) -> u8 {
        if self == Wing::King { 5 } else { 3 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveKind {
    /// A step or a capture. Only the board tells the two apart.
    Plain,
    EnPassant,
    /// The king goes `from` its square, and `to` is the square of its rook.
    Castle,
    Null,
    /// A piece from the hand, in Crazyhouse. `from` is the same square as `to`.
    Drop,
}

/// A move. It is aligned so that it is loaded and stored as one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub role: Role,
    /// The piece that stands on `to` afterwards. It is `role`, unless a pawn promotes.
    pub becomes: Role,
    pub kind: MoveKind,
}

impl Move {
    pub const NULL: Move =
        Move { kind: MoveKind::Null, ..Move::plain(Role::King, Square::new(0, 0), Square::new(0, 0)) };

    #[inline]
    pub const fn plain(role: Role, from: Square, to: Square) -> Move {
        Move { from, to, role, becomes: role, kind: MoveKind::Plain }
    }

    pub const fn drop(role: Role, to: Square) -> Move {
        Move { kind: MoveKind::Drop, ..Move::plain(role, to, to) }
    }

    pub fn promotion(self) -> Option<Role> {
        (self.becomes != self.role).then_some(self.becomes)
    }

    /// Returns the wing of a move that is castling.
    #[inline]
    pub fn wing(self) -> Wing {
        // The king and the rook share a rank, so the order of their squares is that of their files.
        if self.to > self.from { Wing::King } else { Wing::Queen }
    }

    /// Returns the square that the king lands on, if this is castling.
    #[inline]
    pub fn castled_king(self) -> Square {
        Square::new(self.wing().castled_king_file(), self.from.rank())
    }

    /// Returns the square that the rook lands on, if this is castling.
    #[inline]
    pub fn castled_rook(self) -> Square {
        Square::new(self.wing().castled_rook_file(), self.from.rank())
    }

    /// Returns the square where the piece that moves comes to rest.
    pub fn landing(self) -> Square {
        if self.kind == MoveKind::Castle { self.castled_king() } else { self.to }
    }
}

/// Says whether a piece that moves to `to` is a pawn that reaches the last rank.
#[inline]
pub fn must_promote(role: Role, to: Square) -> bool {
    role == Role::Pawn && to.bit() & BACK_RANKS != 0
}
