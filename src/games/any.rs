//! Positions and moves whose types do not name their game. All that is not the hot path uses these.

use super::board::Board;
use super::dispatch::{AnyGame, Family, Game, with_game};
use super::kind::GameKind;
use super::notate::Notate;
use super::present::Present;
use super::rules::Rules;
use super::spelling::Spelling;
use crate::model::{Ending, Numbering, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct MoveOf;

impl Family for MoveOf {
    type Of<G: Game> = G::Move;
}

/// A move of any game. It means something only in the position that it was played in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyMove(AnyGame<MoveOf>);

impl AnyMove {
    pub fn new<G: Game>(played: G::Move) -> AnyMove {
        AnyMove(G::wrap(played))
    }

    /// Returns the move in its game's own type, which `G` must be.
    pub fn typed<G: Game>(self) -> G::Move {
        *G::unwrap(&self.0).expect("a move is asked for as its own game's")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct PositionOf;

impl Family for PositionOf {
    type Of<G: Game> = G::Position;
}

/// A position of any game. Each method does what the one of its name does in the game's traits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnyPosition {
    game: GameKind,
    position: AnyGame<PositionOf>,
}

impl AnyPosition {
    pub fn new<G: Game>(position: G::Position) -> AnyPosition {
        AnyPosition { game: G::game(&position), position: G::wrap(position) }
    }

    /// Returns the position in its game's own type, which `G` must be.
    pub fn typed<G: Game>(&self) -> &G::Position {
        G::unwrap(&self.position).expect("a position is asked for as its own game's")
    }

    pub fn game(&self) -> GameKind {
        self.game
    }

    /// Returns the position after a move that is known to be legal.
    pub fn after(&self, played: AnyMove) -> AnyPosition {
        fn after<G: Game>(before: &AnyPosition, played: AnyMove) -> AnyPosition {
            let mut position = *before.typed::<G>();
            G::play(&mut position, played.typed::<G>());
            AnyPosition::new::<G>(position)
        }
        with_game!(self.game, G => after::<G>(self, played))
    }

    pub fn mover(&self) -> Option<Side> {
        with_game!(self.game, G => G::mover(self.typed::<G>()))
    }

    pub fn must_pass(&self) -> bool {
        with_game!(self.game, G => G::must_pass(self.typed::<G>()))
    }

    pub fn ending(&self) -> Ending {
        with_game!(self.game, G => G::ending(self.typed::<G>()))
    }

    pub fn numbering(&self) -> Numbering {
        with_game!(self.game, G => G::numbering(self.typed::<G>()))
    }

    pub fn position_string(&self) -> String {
        with_game!(self.game, G => G::position_string(self.typed::<G>()))
    }

    /// Spells a move that is played in this position.
    pub fn move_string(&self, played: AnyMove, how: Spelling) -> String {
        with_game!(self.game, G => G::move_string(self.typed::<G>(), played.typed::<G>(), how))
    }

    pub fn choices(&self) -> Vec<String> {
        with_game!(self.game, G => G::choices(self.typed::<G>()))
    }

    pub fn targets(&self) -> Vec<usize> {
        with_game!(self.game, G => G::targets(self.typed::<G>()))
    }

    pub fn measure(&self) -> i64 {
        with_game!(self.game, G => G::measure(self.typed::<G>()))
    }

    pub fn board(&self) -> Board {
        with_game!(self.game, G => G::board(self.typed::<G>(), None))
    }

    /// Returns the board after a move that is played in this position, with that move marked.
    pub fn board_after(&self, played: AnyMove) -> Board {
        fn board_after<G: Game>(before: &AnyPosition, played: AnyMove) -> Board {
            let last = (before.typed::<G>(), played.typed::<G>());
            G::board(before.after(played).typed::<G>(), Some(last))
        }
        with_game!(self.game, G => board_after::<G>(self, played))
    }
}
