//! The rules by which two records, or two positions, are the same. Each is told by its [`Digest`], or a position by a shorter
//! [`PositionKey`] where millions are kept.

mod digest;
mod positions;
mod records;
mod standard_form;

pub use digest::{Digest, DigestSet, UndatedDigest, dates_differ};
pub use positions::{position_digest, symmetric_position_digest};
pub use records::{Identity, Orientation, PlayerMatch};
pub use standard_form::{MoveCode, PositionKey, StandardForm};
