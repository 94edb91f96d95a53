//! Three-check: the third check wins.

use super::shared::{BoardResult, ChecksGiven, VariantPosition, VariantRules, VariantState};
use crate::games::board::{Board, Role};
use crate::games::chess::endings::{CHECKMATE, INSUFFICIENT_MATERIAL, STALEMATE};
use crate::games::chess::fen;
use crate::games::chess::moves::Move;
use crate::games::chess::position::Position;
use crate::model::{Ending, Winner};
use crate::text::quoted;

const THREE_CHECKS: Ending = Ending::new(&["three-checks", "three checks are given"]);
const CHECKS_TO_WIN: u8 = 3;

pub struct ThreeCheck;

impl VariantRules for ThreeCheck {
    fn endings(&self) -> &'static [Ending] {
        &[THREE_CHECKS, CHECKMATE, STALEMATE, INSUFFICIENT_MATERIAL]
    }

    fn play(&self, position: &mut VariantPosition, played: Move) {
        let mover = position.board.turn;
        position.board.play_unchecked(played);
        let gives_check = self.checker(&position.board).is_some();
        *position.state.checks.by_mut(mover) += u8::from(gives_check);
    }

    fn decided(&self, position: &VariantPosition) -> Option<BoardResult> {
        let checks = position.state.checks;
        let winner = if checks.white >= CHECKS_TO_WIN {
            Winner::White
        } else if checks.black >= CHECKS_TO_WIN {
            Winner::Black
        } else {
            return None;
        };
        Some(BoardResult { ending: THREE_CHECKS, winner })
    }

    /// Any piece but a king can give check.
    fn is_dead(&self, board: &Position) -> bool {
        board.occupied() == board.all(Role::King)
    }

    fn take_state(&self, fields: &mut Vec<String>) -> Result<VariantState, String> {
        let mut state = VariantState::default();
        if let Some(place) = fields.iter().position(|field| field.contains('+')) {
            let field = fields.remove(place);
            state.checks = read_checks(field.as_bytes())?;
        }
        Ok(state)
    }

    /// The checks that are left are written last, as python-chess writes them.
    fn write_fields(&self, position: &VariantPosition, out: &mut Vec<u8>) {
        let ChecksGiven { white, black } = position.state.checks;
        fen::write_pieces(&position.board, out);
        fen::write_state(position, out);
        out.extend_from_slice(&[b' ', b'3' - white, b'+', b'3' - black]);
    }

    fn show_state(&self, state: &VariantState, board: &mut Board) {
        let ChecksGiven { white, black } = state.checks;
        board.standing = format!("checks given: White {white}, Black {black}");
        board.tallies = [white, black].map(|given| format!("checks {given}/{CHECKS_TO_WIN}"));
    }
}

/// Reads a FEN's count of checks. Lichess ends a FEN with the checks given, as in `+1+0`. python-chess puts the checks
/// that are left before the move counters, as in `2+3`.
fn read_checks(field: &[u8]) -> Result<ChecksGiven, String> {
    match *field {
        [b'+', white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => {
            Ok(ChecksGiven { white: white - b'0', black: black - b'0' })
        }
        [white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => {
            Ok(ChecksGiven { white: b'3' - white, black: b'3' - black })
        }
        _ => Err(format!("{} is not a count of checks, such as 3+3 or +0+0", quoted(field))),
    }
}
