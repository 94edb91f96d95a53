//! Values whose type depends on the game.

use super::kind::GameKind;
use super::list::for_all_games;
use super::present::Present;
use super::random::RandomPlay;
use super::repairable::Repairable;
use super::symmetry::Symmetric;

/// Everything that kifu needs of a game. It is implemented for each game in the list.
pub trait Game: Present + Symmetric + Repairable + RandomPlay {
    /// This game's value.
    fn get<F: Family>(all: &PerGame<F>) -> &F::Of<Self>;
    fn get_mut<F: Family>(all: &mut PerGame<F>) -> &mut F::Of<Self>;
    fn wrap<F: Family>(value: F::Of<Self>) -> AnyGame<F>;
    /// `None` if the value is another game's.
    fn unwrap<F: Family>(any: &AnyGame<F>) -> Option<&F::Of<Self>>;
    fn unwrap_mut<F: Family>(any: &mut AnyGame<F>) -> Option<&mut F::Of<Self>>;
}

/// Names a type for each game.
pub trait Family {
    type Of<G: Game>: Clone + Default;
}

macro_rules! define_storage {
    ([] $($(#[$doc:meta])* $name:ident($game:ty) $names:tt $title:literal $(of $base:ident)?;)+) => {
        /// A value for every game.
        #[allow(non_snake_case)]
        #[derive(Clone, Default)]
        pub struct PerGame<F: Family> {
            $($name: F::Of<$game>,)+
        }

        /// A value of one game.
        #[derive(Clone)]
        pub enum AnyGame<F: Family> {
            $($name(F::Of<$game>),)+
        }

        impl<F: Family> AnyGame<F> {
            pub fn game(&self) -> GameKind {
                match self {
                    $(AnyGame::$name(_) => GameKind::$name,)+
                }
            }
        }

        $(impl Game for $game {
            #[inline]
            fn get<F: Family>(all: &PerGame<F>) -> &F::Of<Self> {
                &all.$name
            }

            #[inline]
            fn get_mut<F: Family>(all: &mut PerGame<F>) -> &mut F::Of<Self> {
                &mut all.$name
            }

            #[inline]
            fn wrap<F: Family>(value: F::Of<Self>) -> AnyGame<F> {
                AnyGame::$name(value)
            }

            #[inline]
            fn unwrap<F: Family>(any: &AnyGame<F>) -> Option<&F::Of<Self>> {
                if let AnyGame::$name(value) = any { Some(value) } else { None }
            }

            fn unwrap_mut<F: Family>(any: &mut AnyGame<F>) -> Option<&mut F::Of<Self>> {
                if let AnyGame::$name(value) = any { Some(value) } else { None }
            }


        })+
    };
}

for_all_games!(define_storage);
