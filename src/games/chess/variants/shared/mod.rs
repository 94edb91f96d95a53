//! The one game that all the variants are played as. Its position says which [`VariantRules`] hold.

mod game;
mod notate;
mod position;
mod present;
mod resolve;
mod rules;
mod state;

pub use game::ChessVariant;
pub use position::VariantPosition;
pub use rules::{Reason, VariantRules};
pub use state::{Checks, Hands, VariantState};
