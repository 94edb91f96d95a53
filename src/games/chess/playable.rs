//! The questions that the notation asks of a position, so that chess and its variants can share it.

use super::castling::{Obstacle, castle};
use super::legal::{has_move, is_playable, movement, origins};
use super::moves::{Move, Wing};
use super::position::Position;
use super::square::Square;
use crate::games::board::Role;

/// The mark of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Check {
    Plain,
    /// The mark `++`, which people write for both double check and mate.
    Double,
    Mate,
}

/// A position with the rules that it is played by.
pub trait Playable {
    fn board(&self) -> &Position;

    /// Says whether a [`movement`] has a clear way, and the rules allow it.
    fn is_playable(&self, played: Move) -> bool;

    /// Returns the move that castles on a wing, or else the obstacle to it.
    fn castle(&self, wing: Wing) -> Result<Move, Obstacle>;

    /// Returns the mark that a legal move is due.
    fn check_given(&self, played: Move) -> Option<Check>;

    /// Returns the legal moves of one kind of piece to one square, not yet promoted.
    #[inline]
    fn moves_to(&self, role: Role, to: Square) -> impl Iterator<Item = Move> {
        Square::all_in(origins(self.board(), role, to))
            .map(move |from| movement(self.board(), role, from, to))
            .filter(|&played| self.is_playable(played))
    }

    /// Returns the square on which a pawn can in fact be taken en passant.
    fn en_passant(&self) -> Option<Square> {
        Square::all_in(self.board().passed_over)
            .find(|&square| self.moves_to(Role::Pawn, square).next().is_some())
    }
}

impl Playable for Position {
    #[inline(always)]
    fn board(&self) -> &Position {
        self
    }

    #[inline(always)]
    fn is_playable(&self, played: Move) -> bool {
        is_playable(self, played)
    }

    fn castle(&self, wing: Wing) -> Result<Move, Obstacle> {
        castle(self, wing)
    }

    #[inline]
    fn check_given(&self, played: Move) -> Option<Check> {
        self.after(played).check()
    }
}

impl Position {
    /// Returns the mark that is due to the move which led here.
    #[inline(always)]
    pub(super) fn check(&self) -> Option<Check> {
        self.checker()?;
        Some(if has_move(self) { Check::Plain } else { Check::Mate })
    }
}
