//! Where data goes. A file appears whole, at the end of a run, or not at all.

mod copies;
mod destination;
mod directory;
mod guard;
mod interrupt;
mod records;
mod staged;

pub use copies::{Copies, Mixing};
pub use destination::{Destination, Ready, stem_and_extension};
pub use directory::{Directory, Existing, Split};
pub use guard::Inputs;
pub use interrupt::{Pending, on_interrupt};
pub use records::{Lossy, Records};
