//! Counting records, by game and by group.

mod counts;
mod grouping;
mod histograms;
mod new_tiles;

pub use counts::Counts;
pub use grouping::{Audience, Basis, Group, GroupKey, Stats, Totals};
pub use histograms::Histograms;
pub use new_tiles::are_odds_unusual;
