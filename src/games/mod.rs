//! The rules engines, and the list of them.

pub mod board;
pub mod chess;
pub mod g2048;
mod game;
mod kind;
pub mod othello;
mod rng;
mod spelling;

pub use game::{BATCH, Game, Line, Marks, Players, Setup, Step, Symmetry, Verdict};
pub use kind::GameKind;
#[cfg(test)]
pub use rng::TestRng;
pub use rng::{Rng, SpawnOptions};
pub use spelling::{Layout, Notation, Spelling};

/// Runs `$body` with `$G` standing for the game that `$kind` names. This is the list of games.
macro_rules! with_game {
    ($kind:expr, $G:ident => $body:expr) => {
        $crate::games::with_game!(@list $kind, $G, $body;
            Othello => $crate::games::othello::Othello,
            Chess => $crate::games::chess::Chess,
            G2048 => $crate::games::g2048::G2048,
        )
    };
    (@list $kind:expr, $G:ident, $body:expr; $($name:ident => $game:ty,)+) => {
        match $kind {
            $($crate::games::GameKind::$name => {
                type $G = $game;
                $body
            })+
        }
    };
}
pub(crate) use with_game;

/// How strongly a word looks like moves of `game`. See [`Game::likeness`].
pub fn likeness(game: GameKind, word: &[u8]) -> u32 {
    with_game!(game, G => G::likeness(word))
}

pub fn players(game: GameKind) -> Players {
    with_game!(game, G => G::PLAYERS)
}

/// The fewest moves that any game reads in `word`, if any game reads it at all.
pub fn fewest_moves(word: &[u8]) -> Option<usize> {
    let readers = GameKind::ALL.iter().filter(|&&game| likeness(game, word) > 0);
    let mut fewest = None;
    for moves in readers.map(|&game| with_game!(game, G => G::moves_in(word).count())) {
        fewest = Some(moves.min(fewest.unwrap_or(moves)));
        if moves == 1 {
            break;
        }
    }
    fewest
}

/// Whether any game reads `word` as moves.
pub fn is_moves(word: &[u8]) -> bool {
    GameKind::ALL.iter().any(|&game| likeness(game, word) > 0)
}
