//! Three-check: the third check wins.

use super::shared::{Checks, VariantPosition, VariantRules, VariantState};
use crate::games::board::{Board, Role};
use crate::games::chess::fen;
use crate::games::chess::legal::{CHECKMATE, INSUFFICIENT_MATERIAL, STALEMATE};
use crate::games::chess::moves::Move;
use crate::games::chess::position::Position;
use crate::model::{Ending, Side, Winner};
use crate::text::quoted;

const THREE_CHECKS: Ending = Ending::new(&["three-checks", "three checks are given"]);
const NEEDED: u8 = 3;

pub struct ThreeCheck;

impl VariantRules for ThreeCheck {
    fn endings(&self) -> &'static [Ending] {
        &[THREE_CHECKS, CHECKMATE, STALEMATE, INSUFFICIENT_MATERIAL]
    }

    fn make(&self, position: &mut VariantPosition, played: Move) {
        let mover = position.board.turn;
        position.board.play_unchecked(played);
        position.state.checks.0[mover as usize] += u8::from(self.checker(&position.board).is_some());
    }

    fn decided(&self, position: &VariantPosition) -> Option<(Ending, Winner)> {
        let winner = [Side::White, Side::Black]
            .into_iter()
            .find(|&side| position.state.checks.0[side as usize] >= NEEDED)?;
        Some((THREE_CHECKS, winner.winner()))
    }

    fn is_dead(&self, board: &Position) -> bool {
        board.occupied() == board.all(Role::King)
    }

    /// Lichess ends a FEN with the checks given, as `+1+0`. python-chess has those left before the counters, as `2+3`.
    fn take_state(&self, fields: &mut Vec<String>) -> Result<VariantState, String> {
        let Some(place) = fields.iter().position(|field| field.contains('+')) else {
            return Ok(VariantState::default());
        };
        let checks = match *fields.remove(place).as_bytes() {
            [b'+', white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => Checks([white - b'0', black - b'0']),
            [white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => Checks([b'3' - white, b'3' - black]),
            ref field => {
                return Err(format!("{} is not a count of checks, such as 3+3 or +0+0", quoted(field)));
            }
        };
        Ok(VariantState { checks, ..VariantState::default() })
    }

    fn write_fields(&self, position: &VariantPosition, out: &mut Vec<u8>) {
        let [white, black] = position.state.checks.0.map(|given| b'3' - given);
        fen::write_pieces(&position.board, out);
        fen::write_state(position, out);
        out.extend_from_slice(&[b' ', white, b'+', black]);
    }

    fn show_state(&self, state: &VariantState, board: &mut Board) {
        let Checks([white, black]) = state.checks;
        board.standing = format!("checks given: White {white}, Black {black}");
        board.tallies = [white, black].map(|given| format!("checks {given}/{NEEDED}"));
    }
}
