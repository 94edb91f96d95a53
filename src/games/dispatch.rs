//! From a game that is known at run time to its type, and values whose type depends on the game.
//!
//! Generic code is compiled once for each type here. The variants of chess share one.

use super::chess::Chess;
use super::chess::variants::ChessVariant;
use super::g2048::G2048;
use super::kind::GameKind;
use super::othello::Othello;
use super::present::Present;
use super::random::RandomPlay;
use super::repairable::Repairable;
use super::shortcuts::Shortcuts;
use super::symmetry::Symmetric;

/// Evaluates `$body` with `$G` as the type of the game that `$kind` names.
///
/// The formatter cannot reach into the body, so it should be one call to a generic function.
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        match $kind {
            $crate::games::GameKind::Othello => {
                type $G = $crate::games::othello::Othello;
                $body
            }
            $crate::games::GameKind::Chess => {
                type $G = $crate::games::chess::Chess;
                $body
            }
            $crate::games::GameKind::G2048 => {
                type $G = $crate::games::g2048::G2048;
                $body
            }
            $crate::games::GameKind::Crazyhouse
            | $crate::games::GameKind::Atomic
            | $crate::games::GameKind::Antichess
            | $crate::games::GameKind::ThreeCheck
            | $crate::games::GameKind::KingOfTheHill
            | $crate::games::GameKind::Horde
            | $crate::games::GameKind::RacingKings => {
                type $G = $crate::games::chess::variants::ChessVariant;
                $body
            }
        }
    };
}
pub(crate) use with_game;

/// Everything that kifu needs of a game.
pub trait Game: Present + Symmetric + Repairable + RandomPlay + Shortcuts {
    /// Hides the game from the type of one of its values.
    fn wrap<F: Family>(value: F::Of<Self>) -> AnyGame<F>;

    /// Undoes [`Game::wrap`]. Returns `None` if the value is another game's.
    fn unwrap<F: Family>(any: &AnyGame<F>) -> Option<&F::Of<Self>>;

    fn unwrap_mut<F: Family>(any: &mut AnyGame<F>) -> Option<&mut F::Of<Self>>;
}

/// Names a type for each game, such as its positions or its replays.
pub trait Family {
    type Of<G: Game>;
}

/// A value of one game, in a type that does not name the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnyGame<F: Family> {
    Othello(F::Of<Othello>),
    Chess(F::Of<Chess>),
    G2048(F::Of<G2048>),
    ChessVariant(F::Of<ChessVariant>),
}

/// Implements [`Game`] for types that each have a case of their own name in [`AnyGame`].
macro_rules! implement_game {
    ($($game:ident),+) => {$(
        impl Game for $game {
            #[inline]
            fn wrap<F: Family>(value: F::Of<Self>) -> AnyGame<F> {
                AnyGame::$game(value)
            }

            #[inline]
            fn unwrap<F: Family>(any: &AnyGame<F>) -> Option<&F::Of<Self>> {
                if let AnyGame::$game(value) = any { Some(value) } else { None }
            }

            #[inline]
            fn unwrap_mut<F: Family>(any: &mut AnyGame<F>) -> Option<&mut F::Of<Self>> {
                if let AnyGame::$game(value) = any { Some(value) } else { None }
            }
        }
    )+};
}

implement_game!(Othello, Chess, G2048, ChessVariant);

/// A place for one value of each game. In each method, `G` must be the type of `game`.
pub struct PerGame<F: Family>([Option<AnyGame<F>>; GameKind::ALL.len()]);

impl<F: Family> Default for PerGame<F> {
    fn default() -> PerGame<F> {
        PerGame([const { None }; GameKind::ALL.len()])
    }
}

impl<F: Family> PerGame<F> {
    #[inline]
    pub fn get<G: Game>(&self, game: GameKind) -> Option<&F::Of<G>> {
        G::unwrap(self.0[game as usize].as_ref()?)
    }

    #[inline]
    pub fn get_mut<G: Game>(&mut self, game: GameKind) -> Option<&mut F::Of<G>> {
        G::unwrap_mut(self.0[game as usize].as_mut()?)
    }

    pub fn insert<G: Game>(&mut self, game: GameKind, value: F::Of<G>) {
        self.0[game as usize] = Some(G::wrap(value));
    }

    #[inline]
    pub fn get_or_insert_with<G: Game>(
        &mut self,
        game: GameKind,
        new: impl FnOnce() -> F::Of<G>,
    ) -> &mut F::Of<G> {
        if self.0[game as usize].is_none() {
            self.insert_new::<G>(game, new);
        }
        self.get_mut::<G>(game).expect("a value is asked for as its own game's")
    }

    #[cold]
    fn insert_new<G: Game>(&mut self, game: GameKind, new: impl FnOnce() -> F::Of<G>) {
        self.insert::<G>(game, new());
    }
}
