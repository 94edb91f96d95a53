//! The thing that all versions of one record have in common.

use std::sync::Arc;

use crate::read::Place;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct RecordKey {
    file: Arc<str>,
    number: u64,
}

impl RecordKey {
    pub fn at(place: &Place) -> RecordKey {
        RecordKey { file: place.source.name.clone(), number: place.number }
    }
}
