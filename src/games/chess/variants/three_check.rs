//! Three-check: the third check wins.

use super::shared::{VariantPosition, VariantRules};
use crate::games::GameKind;
use crate::games::board::{Board, Role};
use crate::games::chess::fen;
use crate::games::chess::legal::{CHECKMATE, INSUFFICIENT_MATERIAL, STALEMATE};
use crate::games::chess::moves::Move;
use crate::games::chess::position::Position;
use crate::model::{Ending, Side, Winner};
use crate::text::quoted;

const THREE_CHECKS: Ending = Ending::new(&["three-checks", "three checks are given"]);
const NEEDED: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThreeCheck;

/// The checks that each [`Side`] has given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checks([u8; 2]);

impl VariantRules for ThreeCheck {
    type State = Checks;

    const GAME: GameKind = GameKind::ThreeCheck;
    const POSSIBLE_ENDINGS: &'static [Ending] = &[THREE_CHECKS, CHECKMATE, STALEMATE, INSUFFICIENT_MATERIAL];

    fn make(position: &mut VariantPosition<Self>, played: Move) {
        let mover = position.board.turn;
        position.board.play_unchecked(played);
        position.state.0[mover as usize] += u8::from(position.checker().is_some());
    }

    fn decided(position: &VariantPosition<Self>) -> Option<(Ending, Winner)> {
        let winner =
            [Side::White, Side::Black].into_iter().find(|&side| position.state.0[side as usize] >= NEEDED)?;
        Some((THREE_CHECKS, winner.winner()))
    }

    fn is_dead(board: &Position) -> bool {
        board.occupied() == board.all(Role::King)
    }

    /// Lichess ends a FEN with the checks given, as `+1+0`. python-chess has those left before the counters, as `2+3`.
    fn take_state(fields: &mut Vec<String>) -> Result<Checks, String> {
        let Some(place) = fields.iter().position(|field| field.contains('+')) else {
            return Ok(Checks::default());
        };
        match *fields.remove(place).as_bytes() {
            [b'+', white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => {
                Ok(Checks([white - b'0', black - b'0']))
            }
            [white @ b'0'..=b'3', b'+', black @ b'0'..=b'3'] => Ok(Checks([b'3' - white, b'3' - black])),
            ref field => Err(format!("{} is not a count of checks, such as 3+3 or +0+0", quoted(field))),
        }
    }

    fn write_fields(position: &VariantPosition<Self>, out: &mut Vec<u8>) {
        let [white, black] = position.state.0.map(|given| b'3' - given);
        fen::write_pieces(&position.board, out);
        fen::write_state(position, out);
        out.extend_from_slice(&[b' ', white, b'+', black]);
    }

    fn show_state(&Checks([white, black]): &Checks, board: &mut Board) {
        board.standing = format!("checks given: White {white}, Black {black}");
        board.tallies = [white, black].map(|given| format!("checks {given}/{NEEDED}"));
    }
}
