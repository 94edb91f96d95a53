//! Racing Kings: the first king on the eighth rank wins, and no move may give check.

use super::shared::{Reason, VariantPosition, VariantRules, king_safety};
use crate::games::GameKind;
use crate::games::board::Role;
use crate::games::chess::legal::STALEMATE;
use crate::games::chess::moves::Move;
use crate::games::chess::playable::Playable;
use crate::games::chess::position::Position;
use crate::games::chess::square::{Square, Squares, rank_squares};
use crate::model::{Ending, Side, Winner};

const RACE_OVER: Ending = Ending::new(&["race-over", "the race is over"]);
const GOAL: Squares = rank_squares(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RacingKings;

impl VariantRules for RacingKings {
    type State = ();

    const GAME: GameKind = GameKind::RacingKings;
    const POSSIBLE_ENDINGS: &'static [Ending] = &[RACE_OVER, STALEMATE];
    const START: Position = Position {
        roles: [0, 0x1818, 0x2424, 0x4242, 0x0081, 0x8100],
        ours: 0xF0F0,
        theirs: 0x0F0F,
        castling: 0,
        ..Position::START
    };

    fn refusal(position: &VariantPosition<Self>, played: Move) -> Option<Reason<Self>> {
        let gives_check = || position.after(played).checker().is_some();
        king_safety(position, played).or_else(|| {
            gives_check()
                .then_some(|_, _| "that would give check, which no move may do in Racing Kings".to_owned())
        })
    }

    /// White has the first move, so Black has one more in which to draw level.
    fn decided(position: &VariantPosition<Self>) -> Option<(Ending, Winner)> {
        let board = &position.board;
        let has_arrived = |side| board.all(Role::King) & board.pieces(side) & GOAL != 0;
        let can_arrive = || Square::all_in(GOAL).any(|to| position.moves_to(Role::King, to).next().is_some());
        let winner = match (has_arrived(Side::White), has_arrived(Side::Black)) {
            (false, false) => return None,
            (true, false) if board.turn == Side::Black && can_arrive() => return None,
            (true, false) => Winner::White,
            (false, true) => Winner::Black,
            (true, true) => Winner::Draw,
        };
        Some((RACE_OVER, winner))
    }
}
