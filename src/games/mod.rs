//! The traits that a game implements, the list of games, and a folder for each.

mod any;
pub mod board;
pub mod chess;
mod coordinates;
mod dispatch;
pub mod g2048;
mod game_set;
mod kind;
mod move_parts;
mod notate;
mod opening;
pub mod othello;
mod present;
mod queries;
mod random;
mod repairable;
mod rules;
mod shortcuts;
mod spelling;
mod symmetry;

pub use any::{AnyLine, AnyMove, AnyPosition};
pub use coordinates::Coordinates;
pub(crate) use dispatch::with_game;
pub use dispatch::{AnyGame, Family, Game, PerGame};
pub use game_set::GameSet;
pub use kind::GameKind;
pub use move_parts::MoveParts;
pub use notate::{Language, Marks, Notate, Played, Setup};
pub use opening::Opening;
pub use present::Present;
pub use queries::{
    all_endings, fewest_moves, is_moves, is_position, languages, lead_unit, likeness, max_side_score,
    named_game, players, read_start,
};
#[cfg(test)]
pub use random::TestRng;
pub use random::{EmptySquares, RandomPlay, Rng, SpawnOptions, TileFall};
pub use repairable::Misreading;
pub use rules::{Line, Players, Rules, Verdict};
pub use shortcuts::{BATCH, Passes, Shortcuts};
pub use spelling::{Layout, Notation, Spelling};
pub use symmetry::{Symmetric, Symmetry};
