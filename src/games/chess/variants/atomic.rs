//! Atomic: a capture explodes both pieces and all but the pawns around them, and exploding the king wins.

use super::shared::{Reason, VariantPosition, VariantRules};
use crate::games::board::Role;
use crate::games::chess::attacks::reach;
use crate::games::chess::legal::{CHECKMATE, INSUFFICIENT_MATERIAL, STALEMATE};
use crate::games::chess::moves::Move;
use crate::games::chess::position::Position;
use crate::games::chess::square::{BACK_RANKS, DARK_SQUARES, Square, Squares, rank_squares};
use crate::games::chess::{fen, reason};
use crate::model::{Ending, Side, Winner};

const EXPLOSION: Ending = Ending::new(&["explosion", "a king has exploded"]);

pub struct Atomic;

fn has_king(board: &Position, side: Side) -> bool {
    board.all(Role::King) & board.pieces(side) != 0
}

fn left_in_check(position: &VariantPosition, played: Move) -> String {
    let after = position.after(played).with_other_turn();
    let by = after.checker().map(|checker| reason::piece(&after.board, checker)).unwrap_or_default();
    format!("{}'s king would be in check from {by}", after.board.turn.title())
}

impl VariantRules for Atomic {
    fn endings(&self) -> &'static [Ending] {
        &[EXPLOSION, CHECKMATE, STALEMATE, INSUFFICIENT_MATERIAL]
    }

    /// A king next to the other cannot be taken, for both would explode.
    fn king_attacker(&self, board: &Position, square: Square, occupied: Squares) -> Option<Square> {
        let other_king = board.all(Role::King) & board.theirs;
        let is_apart = other_king != 0 && other_king & reach(Role::King, square) == 0;
        board.attacker(square, board.theirs, occupied).filter(|_| is_apart)
    }

    fn refusal(&self, position: &VariantPosition, played: Move) -> Option<Reason> {
        let after = self.board_after(position, played).with_other_turn();
        if has_king(&after, after.turn) {
            self.checker(&after).map(|_| left_in_check as Reason)
        } else {
            Some(|position, _| format!("that would explode {}'s own king", position.board.turn.title()))
        }
    }

    fn make(&self, position: &mut VariantPosition, played: Move) {
        let board = &mut position.board;
        let is_capture = board.taken_by(played) != 0;
        board.play_unchecked(played);
        if is_capture {
            board.clear(played.to.bit() | reach(Role::King, played.to) & !board.all(Role::Pawn));
            for (side, home) in [(Side::White, 0), (Side::Black, 7)] {
                board.castling &= if has_king(board, side) { Squares::MAX } else { !rank_squares(home) };
            }
        }
    }

    fn decided(&self, position: &VariantPosition) -> Option<(Ending, Winner)> {
        let loser = [Side::White, Side::Black].into_iter().find(|&side| !has_king(&position.board, side))?;
        Some((EXPLOSION, loser.other().winner()))
    }

    /// A bare king against one piece short of a queen or two knights, or two bishops that can never meet.
    fn is_dead(&self, board: &Position) -> bool {
        let others = board.occupied() & !board.all(Role::King);
        let is_one_sided = others & board.ours == 0 || others & board.theirs == 0;
        match others.count_ones() {
            0 | 1 => others & (board.all(Role::Queen) | board.all(Role::Pawn)) == 0,
            2 if is_one_sided => others == board.all(Role::Knight),
            2 => others == board.all(Role::Bishop) && (others & DARK_SQUARES).is_power_of_two(),
            _ => false,
        }
    }

    /// At the end of a game one king is gone.
    fn check_pieces(&self, board: &Position) -> Result<(), String> {
        let fewest = |side: Side| u32::from(!has_king(board, side.other()));
        fen::check_pieces(board, [Side::White, Side::Black].map(|side| fewest(side)..=1), BACK_RANKS)
    }
}
