//! Lichess's variants. Each is a file that says how its rules differ from chess, and `shared` makes a game of that.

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

pub use antichess::Antichess;
pub use atomic::Atomic;
pub use crazyhouse::Crazyhouse;
pub use horde::Horde;
pub use king_of_the_hill::KingOfTheHill;
pub use racing_kings::RacingKings;
pub use shared::VariantRules;
pub use three_check::ThreeCheck;
