//! Many records made into one with variations, and one with variations made into many.

mod agreement;
mod merged_record;
mod merged_tree;
mod merger;
mod split;

pub use merged_record::Citations;
pub use merger::Merger;
pub use split::{Lines, SplitCounts};

/// The thing that `convert --variations` is to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variations {
    Merge,
    Split,
}

/// No format that holds variations spends fewer bytes than this on a move.
const FEWEST_BYTES_PER_MOVE: usize = 4;

/// Says whether a tag names the opening of a record's main line.
fn names_the_opening(tag_name: &str) -> bool {
    let names = ["eco", "ecourl", "opening", "variation", "subvariation", "openingname", "openingeco"];
    crate::model::tag::is_among(tag_name, &names)
}
