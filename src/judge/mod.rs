//! From chunks to verdicts: each record is parsed, given its game, and replayed.

mod bench;
mod chunks;
mod kept;
mod place;

pub use chunks::{Judge, Visitor};
pub use kept::Kept;
pub use place::{Judged, Place, Status};
