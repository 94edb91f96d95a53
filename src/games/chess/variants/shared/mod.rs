//! What all variants have in common: a game's traits, implemented for any [`VariantRules`].

mod game;
mod notate;
mod position;
mod present;
mod resolve;

pub use position::{Reason, VariantPosition, VariantRules, king_safety};
