//! The players of a page and those that met, by which the index's search finds it.

use serde::Serialize;

use crate::render::page::record::PageRecord;

#[derive(Serialize)]
pub struct Pairings {
    /// The names, in sorted order.
    names: Vec<String>,
    /// The players who met. Each pair is listed once.
    pairs: Vec<Meeting>,
}

/// The players of a record, as indexes into the names. A record may name fewer than two.
#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Meeting(Vec<usize>);

impl Pairings {
    pub fn of(records: &[PageRecord]) -> Pairings {
        let names = distinct(records.iter().flat_map(PageRecord::names).map(str::to_owned).collect());
        let index_of = |name: &str| names.partition_point(|known| known.as_str() < name);
        let pair_of = |record: &PageRecord| Meeting(distinct(record.names().map(index_of).collect()));
        let pairs = distinct(records.iter().map(pair_of).collect());
        Pairings { names, pairs }
    }
}

/// Returns the items in sorted order, each of them once.
fn distinct<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort_unstable();
    items.dedup();
    items
}
