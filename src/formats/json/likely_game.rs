//! The game that a record is of, for the fields whose meaning depends on it.

use crate::games::{GameKind, named_game, with_game};
use crate::model::View;
use crate::replay::{GameFit, Replay};

/// The game that a record names, or else that its moves fit best.
#[derive(Clone, Copy)]
pub struct LikelyGame {
    pub game: GameKind,
    /// Whether another game fits just as well.
    pub is_tied: bool,
}

impl LikelyGame {
    pub fn of(view: View) -> LikelyGame {
        if let Some(game) = named_game(view) {
            return LikelyGame { game, is_tied: false };
        }
        let mut best = LikelyGame { game: GameKind::STANDARD[0], is_tied: false };
        let mut best_score = None;
        for &game in GameKind::STANDARD {
            let fit = with_game!(game, G => GameFit::of(view, &Replay::<G>::run(game, view)));
            let score = Some(fit.score());
            if score > best_score {
                best = LikelyGame { game, is_tied: false };
                best_score = score;
            } else if score == best_score {
                best.is_tied = true;
            }
        }
        best
    }

    pub fn may_be_chess(self) -> bool {
        self.game.base() == GameKind::Chess || self.is_tied
    }
}
