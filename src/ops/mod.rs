//! The operations on records that the commands and the API offer.

mod emit;
mod generate;
mod identity;
mod positions;
pub mod repair;
pub mod select;
pub mod stats;

pub use emit::{Emit, Form};
pub use generate::{Generator, seeded};
pub use identity::{DigestSet, Identity, Orientation, PlayerMatch};
pub use positions::{Positions, RowFormat};
