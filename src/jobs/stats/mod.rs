//! Counting records, by game and by group.

mod counts;
mod grouping;
mod spread;

pub use counts::Counts;
pub use grouping::{Basis, Census, Group, Key, Stats};
pub use spread::Spread;
