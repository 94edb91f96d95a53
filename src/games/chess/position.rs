//! A chess position, and playing a move on it.

use std::hint::select_unpredictable;

use super::attacks::{between, pawn_attacks, reach};
use super::moves::{Kind, Move};
use super::square::{Square, Squares, rank_squares};
use crate::games::board::Role;
use crate::model::Side;

/// Which game this is. The rules are one; only the spelling of castling differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    Standard,
    Chess960,
}

/// In chess itself each side has exactly one king, and the side that is not to move is not in check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) roles: [Squares; 6],
    /// The pieces of the side to move.
    pub(super) ours: Squares,
    pub(super) theirs: Squares,
    /// The rooks that may still castle.
    pub(super) castling: Squares,
    /// The square that a pawn has just passed over, whether or not it can be taken there.
    pub(super) passed_over: Squares,
    /// Plies since a capture or a pawn move.
    pub(super) clock: u32,
    pub(super) move_number: u32,
    pub(super) turn: Side,
    pub(super) variant: Variant,
}

/// For each role, a mask for each of [`Position::roles`] that lets only its own set through.
static ONLY: [[Squares; 6]; 6] = {
    let (mut masks, mut role) = ([[0; 6]; 6], 0);
    while role < 6 {
        masks[role][role] = Squares::MAX;
        role += 1;
    }
    masks
};

/// For each role and side, the rooks that lose their right to castle by its move, wherever it goes.
static HOME_RANKS: [[Squares; 2]; 6] =
    [[0; 2], [0; 2], [0; 2], [0; 2], [0; 2], [rank_squares(0), rank_squares(7)]];

impl Position {
    pub const START: Position = Position {
        roles: [
            0x00FF_0000_0000_FF00,
            0x4200_0000_0000_0042,
            0x2400_0000_0000_0024,
            0x8100_0000_0000_0081,
            0x0800_0000_0000_0008,
            0x1000_0000_0000_0010,
        ],
        ours: 0xFFFF,
        theirs: 0xFFFF << 48,
        castling: 0x8100_0000_0000_0081,
        passed_over: 0,
        clock: 0,
        move_number: 1,
        turn: Side::White,
        variant: Variant::Standard,
    };

    #[inline(always)]
    pub fn all(&self, role: Role) -> Squares {
        self.roles[role as usize]
    }

    #[inline]
    pub fn pieces(&self, side: Side) -> Squares {
        if side == self.turn { self.ours } else { self.theirs }
    }

    #[inline(always)]
    pub fn occupied(&self) -> Squares {
        self.ours | self.theirs
    }

    #[inline]
    pub fn role_on(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.all(role) & square.bit() != 0)
    }

    pub fn piece_on(&self, square: Square) -> Option<(Side, Role)> {
        let side = if self.ours & square.bit() != 0 { self.turn } else { self.turn.other() };
        Some((side, self.role_on(square)?))
    }

    /// The king of the side to move.
    #[inline(always)]
    pub fn king(&self) -> Square {
        Square::first_in(self.all(Role::King) & self.ours)
    }

    /// The pieces that would attack our `square` on an empty board, if they were the opponent's.
    #[inline(always)]
    fn attackers_on_empty_board(&self, square: Square) -> Squares {
        let queens = self.all(Role::Queen);
        pawn_attacks(self.turn, square) & self.all(Role::Pawn)
            | reach(Role::Knight, square) & self.all(Role::Knight)
            | reach(Role::King, square) & self.all(Role::King)
            | reach(Role::Bishop, square) & (self.all(Role::Bishop) | queens)
            | reach(Role::Rook, square) & (self.all(Role::Rook) | queens)
    }

    /// The first of `enemies` that attacks `square` when the `occupied` squares block the way.
    #[inline(always)]
    pub fn attacker(&self, square: Square, enemies: Squares, occupied: Squares) -> Option<Square> {
        Square::all_in(self.attackers_on_empty_board(square) & enemies)
            .find(|&from| between(square, from) & occupied == 0)
    }

    #[inline(always)]
    pub fn checker(&self) -> Option<Square> {
        self.attacker(self.king(), self.theirs, self.occupied())
    }

    /// A piece that would attack our king after a move that is not castling.
    #[inline(always)]
    pub fn threat_after(&self, played: Move) -> Option<Square> {
        let king = select_unpredictable(played.role == Role::King, played.to, self.king());
        let taken = self.taken_by(played);
        let occupied = self.occupied() & !played.from.bit() & !taken | played.to.bit();
        self.attacker(king, self.theirs & !taken, occupied)
    }

    /// The piece that a move takes, as a set of one square or none.
    #[inline(always)]
    pub fn taken_by(&self, played: Move) -> Squares {
        match played.kind {
            Kind::EnPassant => played.to.behind(self.turn).bit(),
            Kind::Null => 0,
            Kind::Plain | Kind::Castle | Kind::Drop => played.to.bit() & self.theirs,
        }
    }

    /// Returns the kind of piece that a move takes, if it takes one.
    #[inline]
    pub fn role_taken_by(&self, played: Move) -> Option<Role> {
        let square = Square::all_in(self.taken_by(played)).next()?;
        self.role_on(square)
    }

    /// Plays a move that is known to be legal.
    #[inline(always)]
    pub fn play_unchecked(&mut self, played: Move) {
        let (from, to, taken) = (played.from.bit(), played.to.bit(), self.taken_by(played));
        let is_pawn = played.role == Role::Pawn;
        match played.kind {
            Kind::Null => {}
            Kind::Castle => self.castle(played),
            Kind::Plain | Kind::EnPassant | Kind::Drop => {
                // All six sets are rewritten alike, which is quicker than picking one out.
                let lands = &ONLY[played.becomes as usize];
                self.roles =
                    std::array::from_fn(|role| self.roles[role] & !(from | to | taken) | to & lands[role]);
                self.ours ^= from | to;
                self.theirs ^= taken;
                self.castling &= !(from | to | HOME_RANKS[played.role as usize][self.turn as usize]);
            }
        }
        self.passed_over = between(played.from, played.to) & ONLY[played.role as usize][Role::Pawn as usize];
        self.clock = select_unpredictable(is_pawn | (taken != 0), 0, self.clock + 1);
        self.move_number += u32::from(self.turn == Side::Black);
        self.change_sides();
    }

    #[inline(always)]
    pub(super) fn change_sides(&mut self) {
        (self.ours, self.theirs, self.turn) = (self.theirs, self.ours, self.turn.other());
    }

    fn castle(&mut self, played: Move) {
        let (king, rook) = played.castled_squares();
        self.roles[Role::King as usize] ^= played.from.bit() ^ king.bit();
        self.roles[Role::Rook as usize] ^= played.to.bit() ^ rook.bit();
        self.ours = self.ours & !(played.from.bit() | played.to.bit()) | king.bit() | rook.bit();
        self.castling &= !rank_squares(king.rank());
    }

    /// The position with the other side to move.
    pub(super) fn with_other_turn(mut self) -> Position {
        self.change_sides();
        self
    }

    /// Takes any pieces off these squares.
    pub(super) fn clear(&mut self, squares: Squares) {
        for set in self.roles.iter_mut().chain([&mut self.ours, &mut self.theirs, &mut self.castling]) {
            *set &= !squares;
        }
    }

    #[inline]
    pub fn after(&self, played: Move) -> Position {
        let mut after = *self;
        after.play_unchecked(played);
        after
    }
}
