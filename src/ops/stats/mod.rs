//! Counting records, by game and by group.

mod counts;
mod grouping;
mod histograms;

pub use counts::Counts;
pub use grouping::{Basis, Group, GroupKey, Stats, Totals};
pub use histograms::Histograms;
