//! King of the Hill: a king that reaches the centre wins.

use super::shared::{VariantPosition, VariantRules};
use crate::games::board::Role;
use crate::games::chess::legal::{CHECKMATE, STALEMATE};
use crate::games::chess::square::{Square, Squares};
use crate::model::{Ending, Winner};

const KING_IN_CENTRE: Ending = Ending::new(&["king-in-centre", "a king is in the centre"]);

/// d4, e4, d5 and e5.
const CENTRE: Squares = 0x0000_0018_1800_0000;

pub struct KingOfTheHill;

impl VariantRules for KingOfTheHill {
    fn endings(&self) -> &'static [Ending] {
        &[KING_IN_CENTRE, CHECKMATE, STALEMATE]
    }

    fn decided(&self, position: &VariantPosition) -> Option<(Ending, Winner)> {
        let king = Square::all_in(position.board.all(Role::King) & CENTRE).next()?;
        position.board.piece_on(king).map(|(side, _)| (KING_IN_CENTRE, side.winner()))
    }
}
