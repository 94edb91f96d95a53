//! King of the Hill: a king that reaches the centre wins.

use super::shared::{BoardResult, VariantPosition, VariantRules};
use crate::games::board::Role;
use crate::games::chess::endings::{CHECKMATE, STALEMATE};
use crate::games::chess::square::{Square, Squares};
use crate::model::Ending;

const KING_IN_CENTRE: Ending = Ending::new(&["king-in-centre", "a king is in the centre"]);

/// The centre is d4, e4, d5 and e5.
const CENTRE: Squares = 0x0000_0018_1800_0000;

pub struct KingOfTheHill;

impl VariantRules for KingOfTheHill {
    fn endings(&self) -> &'static [Ending] {
        &[KING_IN_CENTRE, CHECKMATE, STALEMATE]
    }

    fn decided(&self, position: &VariantPosition) -> Option<BoardResult> {
        let king = Square::all_in(position.board.all(Role::King) & CENTRE).next()?;
        let (side, _) = position.board.piece_on(king)?;
        Some(BoardResult { ending: KING_IN_CENTRE, winner: side.winner() })
    }
}
