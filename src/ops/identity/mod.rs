//! The rules by which two records, or two positions, are the same. Each is told by its [`Digest`].

mod digest;
mod positions;
mod records;

pub use digest::{Digest, DigestSet, UndatedDigest, dates_differ};
pub use positions::{explored_position_digest, position_digest, symmetric_position_digest};
pub use records::{Identity, Orientation, PlayerMatch};
