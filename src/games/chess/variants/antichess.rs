//! Antichess: captures are compulsory, the king is an ordinary piece, and a side with no move wins.

use super::shared::{BoardResult, RefusalWording, VariantPosition, VariantRules};
use crate::games::board::Role;
use crate::games::chess::attacks::pawn_attacks;
use crate::games::chess::endings::{INSUFFICIENT_MATERIAL, STALEMATE};
use crate::games::chess::fen;
use crate::games::chess::moves::Move;
use crate::games::chess::position::Position;
use crate::games::chess::reason::san;
use crate::games::chess::square::{BACK_RANKS, DARK_SQUARES, Square, Squares};
use crate::model::Ending;
use crate::text::list;

const ALL_GIVEN_UP: Ending = Ending::new(&["all-given-up", "one side has given up every piece"]);

pub struct Antichess;

fn can_capture(board: &Position) -> bool {
    // `attacker` finds attacks on the side to move, so it is asked of the board as the opponent sees it.
    let seen_by_them = board.with_other_turn();
    let is_attacked = |square| seen_by_them.attacker(square, board.ours, board.occupied()).is_some();
    let is_attacked_by_pawn = |square| pawn_attacks(board.turn.other(), square) & board.our(Role::Pawn) != 0;
    Square::all_in(board.theirs).any(is_attacked)
        || Square::all_in(board.passed_over).any(is_attacked_by_pawn)
}

fn compulsory_capture(position: &VariantPosition, _: Move) -> String {
    let captures = Vec::from_iter(position.piece_moves().map(|played| san(position, played)));
    format!("a capture is compulsory: {}", list(&captures, "or"))
}

impl VariantRules for Antichess {
    fn endings(&self) -> &'static [Ending] {
        &[ALL_GIVEN_UP, STALEMATE, INSUFFICIENT_MATERIAL]
    }

    fn start(&self) -> Position {
        Position { castling: 0, ..Position::START }
    }

    fn promotions(&self) -> &'static [Role] {
        &[Role::Bishop, Role::King, Role::Knight, Role::Queen, Role::Rook]
    }

    fn king_attacker(&self, _: &Position, _: Square, _: Squares) -> Option<Square> {
        None
    }

    fn refusal(&self, position: &VariantPosition, played: Move) -> Option<RefusalWording> {
        let takes = position.board.taken_by(played) != 0;
        if !takes && can_capture(&position.board) { Some(compulsory_capture) } else { None }
    }

    fn result_without_moves(&self, position: &VariantPosition) -> BoardResult {
        let ending = if position.board.ours == 0 { ALL_GIVEN_UP } else { STALEMATE };
        BoardResult { ending, winner: position.board.turn.winner() }
    }

    /// Neither side can win if only bishops are left, and the two sides' are on different colours.
    fn is_dead(&self, board: &Position) -> bool {
        let dark = board.occupied() & DARK_SQUARES;
        let light = board.occupied() & !DARK_SQUARES;
        board.occupied() == board.all(Role::Bishop) && (board.ours == dark || board.ours == light)
    }

    /// A side may have any number of kings.
    fn check_pieces(&self, board: &Position) -> Result<(), String> {
        fen::check_pawns(board, BACK_RANKS)
    }
}
