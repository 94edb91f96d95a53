//! The way that a variant is shown: as chess is, with its own state.

use super::game::ChessVariant;
use super::position::VariantPosition;
use crate::games::board::{Board, Mark, Piece};
use crate::games::chess::Chess;
use crate::games::chess::moves::Move;
use crate::games::chess::present::{cell, show_material};
use crate::games::chess::square::Square;
use crate::games::{MoveParts, Present};

impl Present for ChessVariant {
    const HAS_MANY_MOVES: bool = Chess::HAS_MANY_MOVES;
    const MEASURE: &'static str = Chess::MEASURE;
    const LARGEST_LEAD: f64 = Chess::LARGEST_LEAD;

    fn board(position: &VariantPosition, last: Option<(&VariantPosition, Move)>) -> Board {
        let last_on_board = last.map(|(before, played)| (&before.board, played));
        let mut board = Chess::board(&position.board, last_on_board);
        if let Some((before, played)) = last_on_board {
            // An explosion takes more pieces than the same move would in chess.
            let exploded = before.after(played).occupied() & !position.board.occupied();
            for square in Square::all_in(exploded) {
                board.cells[cell(square)].mark.get_or_insert(Mark::Changed);
            }
        }
        show_material(Self::measure(position), &mut board);
        position.rules().show_state(&position.state, &mut board);
        board
    }

    fn describe(before: &VariantPosition, played: Move) -> MoveParts {
        Chess::describe(&before.board, played)
    }

    fn targets(position: &VariantPosition) -> Vec<usize> {
        position.legal_moves().iter().map(|played| cell(played.landing())).collect()
    }

    fn squares_of(position: &VariantPosition, piece: Piece) -> Option<u64> {
        Chess::squares_of(&position.board, piece)
    }

    fn measure(position: &VariantPosition) -> i64 {
        Chess::measure(&position.board) + position.state.hands.lead()
    }
}
