//! The one game that all the variants are played as. Its position says which [`VariantRules`] hold.

mod game;
mod legal;
mod notate;
mod position;
mod present;
mod resolve;
mod rules;
mod state;

pub use game::ChessVariant;
pub use position::{BoardResult, VariantPosition};
pub use rules::{RefusalWording, VariantRules};
pub use state::{ChecksGiven, Hands, Holding, VariantState};
