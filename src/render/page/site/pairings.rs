//! The players of a page and those that met, by which the index's search finds it.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::render::page::record::PageRecord;

#[derive(Serialize)]
pub struct Pairings {
    /// The names, in sorted order.
    names: Vec<String>,
    /// The players who met, as indexes into `names`. Each pair is listed once.
    pairs: BTreeSet<BTreeSet<usize>>,
}

impl Pairings {
    pub fn of(records: &[PageRecord]) -> Pairings {
        let distinct = BTreeSet::from_iter(records.iter().flat_map(PageRecord::names));
        let names = Vec::from_iter(distinct.into_iter().map(str::to_owned));
        let index_of = |name: &str| names.partition_point(|known| known.as_str() < name);
        let pairs = records.iter().map(|record| record.names().map(index_of).collect()).collect();
        Pairings { names, pairs }
    }
}
