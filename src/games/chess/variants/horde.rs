//! Horde: White has 36 pawns and no king, and Black wins by taking them all.

use super::shared::{VariantPosition, VariantRules};
use crate::games::board::Role;
use crate::games::chess::legal::{CHECKMATE, STALEMATE};
use crate::games::chess::moves::Move;
use crate::games::chess::position::Position;
use crate::games::chess::square::{BACK_RANKS, Square, Squares, rank_squares};
use crate::games::chess::{fen, legal};
use crate::model::{Ending, Side, Winner};

const HORDE_TAKEN: Ending = Ending::new(&["horde-taken", "the whole horde is taken"]);

/// The first four ranks, and b5, c5, f5 and g5.
const HORDE: Squares = 0x0000_0066_FFFF_FFFF;

pub struct Horde;

impl VariantRules for Horde {
    fn endings(&self) -> &'static [Ending] {
        &[HORDE_TAKEN, CHECKMATE, STALEMATE]
    }

    fn start(&self) -> Position {
        Position {
            roles: [HORDE | rank_squares(6), 0x42 << 56, 0x24 << 56, 0x81 << 56, 0x08 << 56, 0x10 << 56],
            ours: HORDE,
            castling: 0x81 << 56,
            ..Position::START
        }
    }

    /// A pawn on the first rank may step two squares too.
    fn origins(&self, board: &Position, role: Role, to: Square) -> Squares {
        let is_step = role == Role::Pawn && board.turn == Side::White && board.occupied() & to.bit() == 0;
        let two_behind = to.bit() >> 16 & rank_squares(0) & board.all(Role::Pawn) & board.ours;
        legal::origins(board, role, to) | if is_step { two_behind } else { 0 }
    }

    /// Such a pawn cannot be taken en passant.
    fn make(&self, position: &mut VariantPosition, played: Move) {
        position.board.play_unchecked(played);
        position.board.passed_over &= !rank_squares(1);
    }

    fn decided(&self, position: &VariantPosition) -> Option<(Ending, Winner)> {
        (position.board.pieces(Side::White) == 0).then_some((HORDE_TAKEN, Winner::Black))
    }

    fn check_pieces(&self, board: &Position) -> Result<(), String> {
        fen::check_pieces(board, [0..=0, 1..=1], BACK_RANKS & !(board.pieces(Side::White) & rank_squares(0)))
    }
}
