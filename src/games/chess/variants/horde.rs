//! Horde: White has 36 pawns and no king, and Black wins by taking them all.

use super::shared::{BoardResult, VariantPosition, VariantRules};
use crate::games::board::Role;
use crate::games::chess::endings::{CHECKMATE, STALEMATE};
use crate::games::chess::moves::Move;
use crate::games::chess::position::Position;
use crate::games::chess::square::{BACK_RANKS, Square, Squares, rank_squares};
use crate::games::chess::{fen, legal};
use crate::model::{Ending, Side, Winner};

const HORDE_TAKEN: Ending = Ending::new(&["horde-taken", "the whole horde is taken"]);

/// White's pawns start on the first four ranks, and on b5, c5, f5 and g5.
const HORDE: Squares = 0x0000_0066_FFFF_FFFF;

pub struct Horde;

impl VariantRules for Horde {
    fn endings(&self) -> &'static [Ending] {
        &[HORDE_TAKEN, CHECKMATE, STALEMATE]
    }

    #[inline]
    fn start(&self) -> Position {
        let mut start = Position::START;
        start.clear(start.ours);
        start.roles[Role::Pawn as usize] |= HORDE;
        start.ours = HORDE;
        start
    }

    /// A pawn on the first rank may step two squares too.
    fn origins(&self, board: &Position, role: Role, to: Square) -> Squares {
        let is_step = role == Role::Pawn && board.turn == Side::White && board.occupied() & to.bit() == 0;
        let two_ranks_behind = to.bit() >> 16;
        let from_first_rank =
            if is_step { two_ranks_behind & rank_squares(0) & board.our(Role::Pawn) } else { 0 };
        legal::origins(board, role, to) | from_first_rank
    }

    /// A pawn that steps two squares from the first rank cannot be taken en passant.
    fn play(&self, position: &mut VariantPosition, played: Move) {
        position.board.play_unchecked(played);
        position.board.passed_over &= !rank_squares(1);
    }

    fn decided(&self, position: &VariantPosition) -> Option<BoardResult> {
        let is_taken = position.board.pieces(Side::White) == 0;
        is_taken.then_some(BoardResult { ending: HORDE_TAKEN, winner: Winner::Black })
    }

    fn check_pieces(&self, board: &Position) -> Result<(), String> {
        fen::check_kings(board, Side::White, 0..=0)?;
        fen::check_kings(board, Side::Black, 1..=1)?;
        let white_on_first_rank = board.pieces(Side::White) & rank_squares(0);
        fen::check_pawns(board, BACK_RANKS & !white_on_first_rank)
    }
}
