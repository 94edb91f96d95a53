//! A chess position, and playing a move on it.

use std::hint::select_unpredictable;

use super::attacks::{between, pawn_attacks, reach};
use super::moves::{Move, MoveKind};
use super::square::{Square, Squares, rank_squares};
use crate::games::board::Role;
use crate::model::Side;

/// The way that castling is spelt, which is all that sets Chess960 apart from standard chess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CastlingStyle {
    /// UCI gives the square that the king lands on.
    Standard,
    /// UCI has the king take its own rook.
    Chess960,
}

/// The pieces, and all else that a FEN holds.
///
/// In chess itself each side has exactly one king, and the side that is not to move is not in check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// Both sides' pieces of each kind, indexed by [`Role`].
    pub(super) roles: [Squares; 6],
    /// The pieces of the side to move.
    pub(super) ours: Squares,
    pub(super) theirs: Squares,
    /// The rooks that may still castle.
    pub(super) castling: Squares,
    /// The square that a pawn has just passed over, whether or not it can be taken there.
    pub(super) passed_over: Squares,
    /// The number of plies since a capture or a pawn move.
    pub(super) clock: u32,
    pub(super) move_number: u32,
    pub(super) turn: Side,
    pub(super) castling_style: CastlingStyle,
}

/// `IF_SAME_ROLE[a][b]` has every square if the two roles are the same, and otherwise none. Masking with it takes the
/// place of a branch.
static IF_SAME_ROLE: [[Squares; 6]; 6] = {
    let mut masks = [[0; 6]; 6];
    let mut role = 0;
    while role < 6 {
        masks[role][role] = Squares::MAX;
        role += 1;
    }
    masks
};

/// For each role and side, the squares whose rooks lose their right to castle by its move, wherever it goes.
/// Only a king has any.
static RIGHTS_LOST: [[Squares; 2]; 6] = {
    let mut table = [[0; 2]; 6];
    table[Role::King as usize][Side::White as usize] = rank_squares(0);
    table[Role::King as usize][Side::Black as usize] = rank_squares(7);
    table
};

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
        castling_style: CastlingStyle::Standard,
    };

    /// Returns both sides' pieces of one kind.
    #[inline(always)]
    pub fn all(&self, role: Role) -> Squares {
        self.roles[role as usize]
    }

    #[inline]
    pub fn pieces(&self, side: Side) -> Squares {
        if side == self.turn { self.ours } else { self.theirs }
    }

    #[inline]
    pub fn pieces_of(&self, side: Side, role: Role) -> Squares {
        self.all(role) & self.pieces(side)
    }

    /// Returns the pieces of one kind that the side to move has.
    #[inline(always)]
    pub fn our(&self, role: Role) -> Squares {
        self.all(role) & self.ours
    }

    #[inline(always)]
    pub fn occupied(&self) -> Squares {
        self.ours | self.theirs
    }

    /// Says whether no piece stands between two squares.
    #[inline(always)]
    pub fn is_clear_between(&self, from: Square, to: Square) -> bool {
        between(from, to) & self.occupied() == 0
    }

    #[inline]
    pub fn role_on(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.all(role) & square.bit() != 0)
    }

    pub fn piece_on(&self, square: Square) -> Option<(Side, Role)> {
        let side = if self.ours & square.bit() != 0 { self.turn } else { self.turn.other() };
        Some((side, self.role_on(square)?))
    }

    /// Returns the king of the side to move.
    #[inline(always)]
    pub fn king(&self) -> Square {
        Square::first_in(self.our(Role::King))
    }

    /// Returns the pieces that would attack our `square` on an empty board, if they were the opponent's.
    #[inline(always)]
    fn attackers_on_empty_board(&self, square: Square) -> Squares {
        let queens = self.all(Role::Queen);
        (pawn_attacks(self.turn, square) & self.all(Role::Pawn))
            | (reach(Role::Knight, square) & self.all(Role::Knight))
            | (reach(Role::King, square) & self.all(Role::King))
            | (reach(Role::Bishop, square) & (self.all(Role::Bishop) | queens))
            | (reach(Role::Rook, square) & (self.all(Role::Rook) | queens))
    }

    /// Returns the first of `enemies` that attacks `square` when the `occupied` squares block the way.
    #[inline(always)]
    pub fn attacker(&self, square: Square, enemies: Squares, occupied: Squares) -> Option<Square> {
        Square::all_in(self.attackers_on_empty_board(square) & enemies)
            .find(|&from| between(square, from) & occupied == 0)
    }

    /// Returns a piece that checks the side to move.
    #[inline(always)]
    pub fn checker(&self) -> Option<Square> {
        self.attacker(self.king(), self.theirs, self.occupied())
    }

    /// Returns a piece that would attack our king after a move that is not castling.
    #[inline(always)]
    pub fn threat_after(&self, played: Move) -> Option<Square> {
        let king = select_unpredictable(played.role == Role::King, played.to, self.king());
        let taken = self.taken_by(played);
        let occupied = (self.occupied() & !played.from.bit() & !taken) | played.to.bit();
        self.attacker(king, self.theirs & !taken, occupied)
    }

    /// Returns the piece that a move takes, as a set of one square or none.
    #[inline(always)]
    pub fn taken_by(&self, played: Move) -> Squares {
        match played.kind {
            MoveKind::EnPassant => played.to.behind(self.turn).bit(),
            MoveKind::Null => 0,
            MoveKind::Plain | MoveKind::Castle | MoveKind::Drop => played.to.bit() & self.theirs,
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
        let from = played.from.bit();
        let to = played.to.bit();
        let taken = self.taken_by(played);
        let is_pawn = played.role == Role::Pawn;
        match played.kind {
            MoveKind::Null => {}
            MoveKind::Castle => self.castle(played),
            MoveKind::Plain | MoveKind::EnPassant | MoveKind::Drop => {
                // All six sets are rewritten alike, which is quicker than picking one out.
                let emptied = from | to | taken;
                let if_it_lands = &IF_SAME_ROLE[played.becomes as usize];
                self.roles =
                    std::array::from_fn(|role| (self.roles[role] & !emptied) | (to & if_it_lands[role]));
                self.ours ^= from | to;
                self.theirs ^= taken;
                self.castling &= !(from | to | RIGHTS_LOST[played.role as usize][self.turn as usize]);
            }
        }
        // Of a pawn's moves, only the double step has a square between its ends.
        let if_pawn = IF_SAME_ROLE[played.role as usize][Role::Pawn as usize];
        self.passed_over = between(played.from, played.to) & if_pawn;
        self.clock = select_unpredictable(is_pawn | (taken != 0), 0, self.clock + 1);
        self.move_number += u32::from(self.turn == Side::Black);
        self.change_sides();
    }

    #[inline(always)]
    pub(super) fn change_sides(&mut self) {
        std::mem::swap(&mut self.ours, &mut self.theirs);
        self.turn = self.turn.other();
    }

    /// Moves the king and the rook. In Chess960 either may stay put, or land where the other stood.
    fn castle(&mut self, played: Move) {
        let king_from = played.from.bit();
        let king_to = played.castled_king().bit();
        let rook_from = played.to.bit();
        let rook_to = played.castled_rook().bit();
        self.roles[Role::King as usize] ^= king_from ^ king_to;
        self.roles[Role::Rook as usize] ^= rook_from ^ rook_to;
        self.ours &= !(king_from | rook_from);
        self.ours |= king_to | rook_to;
        self.castling &= !rank_squares(played.from.rank());
    }

    /// Returns the position with the other side to move.
    pub(super) fn with_other_turn(mut self) -> Position {
        self.change_sides();
        self
    }

    /// Takes any pieces off these squares.
    #[inline]
    pub(super) fn clear(&mut self, squares: Squares) {
        for pieces in &mut self.roles {
            *pieces &= !squares;
        }
        self.ours &= !squares;
        self.theirs &= !squares;
        self.castling &= !squares;
    }

    #[inline]
    pub fn after(&self, played: Move) -> Position {
        let mut after = *self;
        after.play_unchecked(played);
        after
    }
}
