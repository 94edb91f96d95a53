//! Atomic: a capture explodes both pieces and all but the pawns around them, and exploding the king wins.

use super::shared::{BoardResult, RefusalWording, VariantPosition, VariantRules};
use crate::games::board::Role;
use crate::games::chess::attacks::reach;
use crate::games::chess::endings::{CHECKMATE, INSUFFICIENT_MATERIAL, STALEMATE};
use crate::games::chess::moves::Move;
use crate::games::chess::position::Position;
use crate::games::chess::square::{BACK_RANKS, DARK_SQUARES, Square, Squares, rank_squares, relative_rank};
use crate::games::chess::{fen, reason};
use crate::model::{Ending, Side};

const EXPLOSION: Ending = Ending::new(&["explosion", "a king has exploded"]);

pub struct Atomic;

fn has_king(board: &Position, side: Side) -> bool {
    board.pieces_of(side, Role::King) != 0
}

/// Removes the piece on a square, and all but the pawns around it.
#[inline]
fn explode(board: &mut Position, centre: Square) {
    let around = reach(Role::King, centre) & !board.all(Role::Pawn);
    board.clear(centre.bit() | around);
    for side in [Side::White, Side::Black] {
        if !has_king(board, side) {
            board.castling &= !rank_squares(relative_rank(side, 0));
        }
    }
}

fn left_in_check(position: &VariantPosition, played: Move) -> String {
    let after = Atomic.board_after(position, played).with_other_turn();
    let checker = Atomic.checker(&after).map(|square| reason::piece(&after, square)).unwrap_or_default();
    format!("{}'s king would be in check from {checker}", after.turn.title())
}

impl VariantRules for Atomic {
    fn endings(&self) -> &'static [Ending] {
        &[EXPLOSION, CHECKMATE, STALEMATE, INSUFFICIENT_MATERIAL]
    }

    /// A king cannot be taken once the other is gone, nor next to the other, for then both would explode.
    fn king_attacker(&self, board: &Position, square: Square, occupied: Squares) -> Option<Square> {
        let other_king = board.all(Role::King) & board.theirs;
        if other_king == 0 || other_king & reach(Role::King, square) != 0 {
            return None;
        }
        board.attacker(square, board.theirs, occupied)
    }

    fn refusal(&self, position: &VariantPosition, played: Move) -> Option<RefusalWording> {
        let after = self.board_after(position, played).with_other_turn();
        if !has_king(&after, after.turn) {
            Some(|position, _| format!("that would explode {}'s own king", position.board.turn.title()))
        } else if self.checker(&after).is_some() {
            Some(left_in_check)
        } else {
            None
        }
    }

    fn play(&self, position: &mut VariantPosition, played: Move) {
        let board = &mut position.board;
        let is_capture = board.taken_by(played) != 0;
        board.play_unchecked(played);
        if is_capture {
            explode(board, played.to);
        }
    }

    fn decided(&self, position: &VariantPosition) -> Option<BoardResult> {
        let loser = [Side::White, Side::Black].into_iter().find(|&side| !has_king(&position.board, side))?;
        Some(BoardResult { ending: EXPLOSION, winner: loser.other().winner() })
    }

    /// Neither side can win if the kings have with them at most one knight, bishop or rook, or two knights of one side,
    /// or a bishop each that can never meet.
    fn is_dead(&self, board: &Position) -> bool {
        let others = board.occupied() & !board.all(Role::King);
        let is_one_sided = others & board.ours == 0 || others & board.theirs == 0;
        match others.count_ones() {
            0 | 1 => others & (board.all(Role::Queen) | board.all(Role::Pawn)) == 0,
            2 if is_one_sided => others == board.all(Role::Knight),
            2 => others == board.all(Role::Bishop) && (others & DARK_SQUARES).count_ones() == 1,
            _ => false,
        }
    }

    /// One king may be gone, as it is at the end of a game.
    fn check_pieces(&self, board: &Position) -> Result<(), String> {
        for side in [Side::White, Side::Black] {
            let fewest = if has_king(board, side.other()) { 0 } else { 1 };
            fen::check_kings(board, side, fewest..=1)?;
        }
        fen::check_pawns(board, BACK_RANKS)
    }
}
