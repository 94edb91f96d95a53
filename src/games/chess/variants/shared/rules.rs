//! The ways in which a variant may differ from chess.

use super::position::{BoardResult, VariantPosition};
use super::state::VariantState;
use crate::games::board::{Board, Role};
use crate::games::chess::endings::{CHECKMATE, STALEMATE};
use crate::games::chess::moves::Move;
use crate::games::chess::position::Position;
use crate::games::chess::square::{Square, Squares};
use crate::games::chess::{fen, legal, reason};
use crate::model::{Ending, Winner};

/// Puts into words why a move is refused. The search for legal moves refuses many, so the words are not made until
/// a written move has failed.
pub type RefusalWording = fn(&VariantPosition, Move) -> String;

/// The rules of one variant. Every default is the rule of chess.
pub trait VariantRules {
    /// Returns the ways in which the rules can end a game.
    fn endings(&self) -> &'static [Ending];

    fn start(&self) -> Position {
        Position::START
    }

    fn has_castling(&self) -> bool {
        self.start().castling != 0
    }

    /// Returns the pieces that a pawn may become, in the order of their letters.
    fn promotions(&self) -> &'static [Role] {
        &legal::PROMOTIONS
    }

    /// Says whether a captured piece goes to its taker's hand. There is then no fifty-move rule.
    fn has_drops(&self) -> bool {
        false
    }

    /// Returns the pieces that might move to a square, as [`legal::origins`] does for chess.
    fn origins(&self, board: &Position, role: Role, to: Square) -> Squares {
        legal::origins(board, role, to)
    }

    /// Returns a piece that would check the mover's king on `square`, given the squares that are occupied.
    #[inline]
    fn king_attacker(&self, board: &Position, square: Square, occupied: Squares) -> Option<Square> {
        board.attacker(square, board.theirs, occupied)
    }

    /// Returns a piece that checks the side to move.
    #[inline]
    fn checker(&self, board: &Position) -> Option<Square> {
        let king = Square::all_in(board.our(Role::King)).next()?;
        self.king_attacker(board, king, board.occupied())
    }

    /// Says why a move that the piece could make, or a drop on an empty square, is not allowed.
    fn refusal(&self, position: &VariantPosition, played: Move) -> Option<RefusalWording> {
        self.refusal_for_check(position, played)
    }

    /// Returns the legal move to `to` of such a piece on one of the squares `from`, if there is exactly one.
    ///
    /// This runs for each move of a record. As a default, it is compiled for each variant with that one's rules inlined.
    fn only_move(&self, position: &VariantPosition, role: Role, from: Squares, to: Square) -> Option<Move> {
        let board = &position.board;
        let mut found = None;
        for origin in Square::all_in(self.origins(board, role, to) & from) {
            let played = legal::movement(board, role, origin, to);
            if !board.is_clear_between(origin, to) || self.refusal(position, played).is_some() {
                continue;
            }
            if found.is_some() {
                return None;
            }
            found = Some(played);
        }
        found
    }

    /// Refuses a move that leaves the mover's king in check, as chess does.
    #[inline]
    fn refusal_for_check(&self, position: &VariantPosition, played: Move) -> Option<RefusalWording> {
        let board = &position.board;
        if board.pieces_of(board.turn, Role::King) == 0 {
            return None;
        }
        board.threat_after(played)?;
        Some(|position, played| reason::king_danger(&position.board, played))
    }

    /// Plays a move that is known to be legal.
    #[inline]
    fn play(&self, position: &mut VariantPosition, played: Move) {
        position.board.play_unchecked(played);
    }

    /// Returns the board after a move. Within one variant, this needs no call through `dyn`.
    #[inline]
    fn board_after(&self, position: &VariantPosition, played: Move) -> Position {
        let mut after = *position;
        self.play(&mut after, played);
        after.board
    }

    /// Returns the variant's own end of the game, after which no move is legal.
    fn decided(&self, _position: &VariantPosition) -> Option<BoardResult> {
        None
    }

    /// Says how the game ends if the mover has no move.
    fn result_without_moves(&self, position: &VariantPosition) -> BoardResult {
        if position.checker().is_some() {
            BoardResult { ending: CHECKMATE, winner: position.board.turn.other().winner() }
        } else {
            BoardResult { ending: STALEMATE, winner: Winner::Draw }
        }
    }

    /// Says whether the game is drawn because neither side can win.
    fn is_dead(&self, _board: &Position) -> bool {
        false
    }

    /// Refuses a FEN with a wrong number of kings, or with a pawn where none can stand.
    fn check_pieces(&self, board: &Position) -> Result<(), String> {
        fen::check_pieces(board)
    }

    /// Takes the state out of the fields of a FEN, and leaves them as chess has them.
    fn take_state(&self, _fields: &mut Vec<String>) -> Result<VariantState, String> {
        Ok(VariantState::default())
    }

    /// Writes the fields of a FEN that come before the move counters.
    fn write_fields(&self, position: &VariantPosition, out: &mut Vec<u8>) {
        fen::write_pieces(&position.board, out);
        fen::write_state(position, out);
    }

    /// Adds the state to the description of a board.
    fn show_state(&self, _state: &VariantState, _board: &mut Board) {}
}
