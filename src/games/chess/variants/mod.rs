//! Lichess's variants. Each is a file that says how its rules differ from chess, and `shared` makes one game of them all.

mod antichess;
mod atomic;
mod crazyhouse;
mod horde;
mod king_of_the_hill;
mod racing_kings;
mod shared;
#[cfg(test)]
mod tests;
mod three_check;

pub use shared::ChessVariant;

use self::shared::VariantRules;
use crate::games::GameKind;

/// Returns the rules of a variant of chess.
#[inline]
fn rules_of(game: GameKind) -> &'static dyn VariantRules {
    match game {
        GameKind::Antichess => &antichess::Antichess,
        GameKind::Atomic => &atomic::Atomic,
        GameKind::Crazyhouse => &crazyhouse::Crazyhouse,
        GameKind::Horde => &horde::Horde,
        GameKind::KingOfTheHill => &king_of_the_hill::KingOfTheHill,
        GameKind::RacingKings => &racing_kings::RacingKings,
        GameKind::ThreeCheck => &three_check::ThreeCheck,
        GameKind::Othello | GameKind::Chess | GameKind::G2048 => {
            unreachable!("only a variant of chess has the type `ChessVariant`")
        }
    }
}
