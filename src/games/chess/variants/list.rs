//! The rules that belong to each variant.

use super::antichess::Antichess;
use super::atomic::Atomic;
use super::crazyhouse::Crazyhouse;
use super::horde::Horde;
use super::king_of_the_hill::KingOfTheHill;
use super::racing_kings::RacingKings;
use super::shared::VariantRules;
use super::three_check::ThreeCheck;
use crate::games::GameKind;

/// Returns the rules of a variant of chess.
#[inline]
pub fn rules_of(game: GameKind) -> &'static dyn VariantRules {
    match game {
        GameKind::Antichess => &Antichess,
        GameKind::Atomic => &Atomic,
        GameKind::Crazyhouse => &Crazyhouse,
        GameKind::Horde => &Horde,
        GameKind::KingOfTheHill => &KingOfTheHill,
        GameKind::RacingKings => &RacingKings,
        GameKind::ThreeCheck => &ThreeCheck,
        GameKind::Othello | GameKind::Chess | GameKind::G2048 => {
            unreachable!("only a variant of chess has the type `ChessVariant`")
        }
    }
}
