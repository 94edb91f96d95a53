//! The places of a tournament's players, by their scores and then by tie-breaks.
//!
//! A [`Ledger`] keeps the games. From it each player gets a card, and the tie-breaks are read off the cards.
//! The rules are FIDE's Play-Off and Tie-Break Regulations (C.07) of March 2026.

mod cards;
mod direct;
mod flaws;
mod ledger;
mod ranking;
mod sums;
mod system;
mod tie_break;

pub use cards::{CardEntry, Encounter};
pub(super) use ledger::Ledger;
pub use ledger::PlayerId;
pub use ranking::Placing;
pub use system::System;
pub use tie_break::TieBreak;
