//! Racing Kings: the first king on the eighth rank wins, and no move may give check.

use super::shared::{BoardResult, RefusalWording, VariantPosition, VariantRules};
use crate::games::board::Role;
use crate::games::chess::endings::STALEMATE;
use crate::games::chess::moves::Move;
use crate::games::chess::playable::Playable;
use crate::games::chess::position::Position;
use crate::games::chess::square::{Square, Squares, rank_squares};
use crate::model::{Ending, Side, Winner};

const RACE_OVER: Ending = Ending::new(&["race-over", "the race is over"]);
const GOAL: Squares = rank_squares(7);

pub struct RacingKings;

impl VariantRules for RacingKings {
    fn endings(&self) -> &'static [Ending] {
        &[RACE_OVER, STALEMATE]
    }

    /// The first two ranks are `qrbnNBRQ` and `krbnNBRK`.
    fn start(&self) -> Position {
        Position {
            roles: [0, 0x1818, 0x2424, 0x4242, 0x0081, 0x8100],
            ours: 0xF0F0,
            theirs: 0x0F0F,
            castling: 0,
            ..Position::START
        }
    }

    fn refusal(&self, position: &VariantPosition, played: Move) -> Option<RefusalWording> {
        if let Some(wording) = self.refusal_for_check(position, played) {
            return Some(wording);
        }
        if self.checker(&self.board_after(position, played)).is_some() {
            return Some(|_, _| "that would give check, which no move may do in Racing Kings".to_owned());
        }
        None
    }

    /// White has the first move, so Black has one more in which to draw level.
    fn decided(&self, position: &VariantPosition) -> Option<BoardResult> {
        let board = &position.board;
        let has_arrived = |side| board.pieces_of(side, Role::King) & GOAL != 0;
        let can_arrive = || Square::all_in(GOAL).any(|to| position.moves_to(Role::King, to).next().is_some());
        let winner = match (has_arrived(Side::White), has_arrived(Side::Black)) {
            (false, false) => return None,
            (true, false) if board.turn == Side::Black && can_arrive() => return None,
            (true, false) => Winner::White,
            (false, true) => Winner::Black,
            (true, true) => Winner::Draw,
        };
        Some(BoardResult { ending: RACE_OVER, winner })
    }
}
