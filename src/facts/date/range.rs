//! The first and the last of some dates.

use std::cmp::Ordering;

use super::Date;

#[derive(Clone, Copy, Default)]
pub struct DateRange {
    pub first: Option<Date>,
    pub last: Option<Date>,
}

impl DateRange {
    /// Widens the range to take in a date, if there is one.
    pub fn add(&mut self, date: Option<Date>) {
        let Some(date) = date else { return };
        move_end(&mut self.first, date, Ordering::Less);
        move_end(&mut self.last, date, Ordering::Greater);
    }
}

/// Moves one end of a range to a date that lies `beyond` it, or that agrees with it and says more.
fn move_end(end: &mut Option<Date>, date: Date, beyond: Ordering) {
    let replaces = |known: Date| match date.compare(known) {
        Ordering::Equal => date.known_parts() > known.known_parts(),
        order => order == beyond,
    };
    if end.is_none_or(replaces) {
        *end = Some(date);
    }
}
