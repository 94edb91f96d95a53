//! Antichess: captures are compulsory, the king is an ordinary piece, and a side with no move wins.

use super::shared::{Reason, VariantPosition, VariantRules};
use crate::games::board::Role;
use crate::games::chess::attacks::pawn_attacks;
use crate::games::chess::fen;
use crate::games::chess::legal::{INSUFFICIENT_MATERIAL, STALEMATE};
use crate::games::chess::moves::Move;
use crate::games::chess::position::Position;
use crate::games::chess::reason::san;
use crate::games::chess::square::{BACK_RANKS, DARK_SQUARES, Square, Squares};
use crate::model::{Ending, Winner};
use crate::text::list;

const ALL_GIVEN_UP: Ending = Ending::new(&["all-given-up", "one side has given up every piece"]);

pub struct Antichess;

fn can_capture(board: &Position) -> bool {
    let (pawns, seen_by_them) = (board.all(Role::Pawn) & board.ours, board.with_other_turn());
    Square::all_in(board.theirs)
        .any(|square| seen_by_them.attacker(square, board.ours, board.occupied()).is_some())
        || Square::all_in(board.passed_over)
            .any(|square| pawn_attacks(board.turn.other(), square) & pawns != 0)
}

fn compulsory_capture(position: &VariantPosition, _: Move) -> String {
    let captures = Vec::from_iter(position.moves().map(|played| san(position, played)));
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

    fn refusal(&self, position: &VariantPosition, played: Move) -> Option<Reason> {
        (position.board.taken_by(played) == 0 && can_capture(&position.board)).then_some(compulsory_capture)
    }

    fn without_moves(&self, position: &VariantPosition) -> (Ending, Winner) {
        (if position.board.ours == 0 { ALL_GIVEN_UP } else { STALEMATE }, position.board.turn.winner())
    }

    /// Only bishops are left, and the two sides' are on different colours.
    fn is_dead(&self, board: &Position) -> bool {
        let (dark, light) = (board.occupied() & DARK_SQUARES, board.occupied() & !DARK_SQUARES);
        board.occupied() == board.all(Role::Bishop) && (board.ours == dark || board.ours == light)
    }

    fn check_pieces(&self, board: &Position) -> Result<(), String> {
        fen::check_pieces(board, [0..=64, 0..=64], BACK_RANKS)
    }
}
