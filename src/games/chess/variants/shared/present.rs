//! How a variant is shown: as chess is, with its own state.

use super::game::ChessVariant;
use crate::games::board::{Board, Footprint, Mark, Piece};
use crate::games::chess::Chess;
use crate::games::chess::moves::Move;
use crate::games::chess::present::{cell, show_material};
use crate::games::chess::square::Square;
use crate::games::{MoveParts, Present};

impl Present for ChessVariant {
    const HAS_MANY_MOVES: bool = Chess::HAS_MANY_MOVES;
    const MEASURE: &'static str = Chess::MEASURE;
    const LARGEST_LEAD: f64 = Chess::LARGEST_LEAD;

    fn board(position: &Self::Position, last: Option<(&Self::Position, Move)>) -> Board {
        let mut board = Chess::board(&position.board, last.map(|(before, played)| (&before.board, played)));
        // An explosion takes more pieces than the same move would in chess.
        let gone = last
            .map_or(0, |(before, played)| before.board.after(played).occupied() & !position.board.occupied());
        for square in Square::all_in(gone) {
            board.cells[cell(square)].mark.get_or_insert(Mark::Changed);
        }
        show_material(Self::measure(position), &mut board);
        position.rules().show_state(&position.state, &mut board);
        board
    }

    fn describe(before: &Self::Position, played: Move) -> MoveParts {
        Chess::describe(&before.board, played)
    }

    fn footprint(played: Move) -> Footprint {
        Chess::footprint(played)
    }

    fn targets(position: &Self::Position) -> Vec<usize> {
        position.legal_moves().iter().map(|played| cell(played.landing())).collect()
    }

    fn squares_of(position: &Self::Position, piece: Piece) -> Option<u64> {
        Chess::squares_of(&position.board, piece)
    }

    fn measure(position: &Self::Position) -> i64 {
        Chess::measure(&position.board) + position.state.hands.lead()
    }
}
