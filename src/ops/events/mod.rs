//! An archive's records, gathered into their events.
//!
//! An event is the records with one `Event` in one year, or those of one tournament that runs over New Year.

mod collector;
mod period;

pub use collector::{Event, EventCollector, Part};
pub use period::EventKey;
