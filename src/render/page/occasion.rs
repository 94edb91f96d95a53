//! The events, the places and the dates of some records, summed up.

use crate::facts::{Date, DateRange, composed};
use crate::model::{View, tag};
use crate::render::heading::known_part_of_date;
use crate::text::{counted, list};

/// No more places than this are named.
const MOST_PLACES: usize = 3;

#[derive(Default)]
pub struct Occasion {
    records: u64,
    /// The event of the first record.
    event: Option<String>,
    has_other_events: bool,
    /// The first few places, and one more if there are more.
    places: Vec<String>,
    dates: DateRange,
}

impl Occasion {
    pub fn add(&mut self, record: View) {
        let event = record.known_tag(tag::EVENT).map(composed);
        if self.records == 0 {
            self.event = event.map(String::from);
        } else if self.event.as_deref() != event.as_deref() {
            self.has_other_events = true;
        }
        self.records += 1;

        if let Some(place) = place_of(record)
            && self.places.len() <= MOST_PLACES
            && !self.places.contains(&place)
        {
            self.places.push(place);
        }

        self.dates.add(Date::of(record));
    }

    pub fn records(&self) -> u64 {
        self.records
    }

    /// Returns the event, if every record names the same.
    pub fn only_event(&self) -> Option<&str> {
        self.event.as_deref().filter(|_| !self.has_other_events)
    }

    pub fn has_several_places(&self) -> bool {
        self.places.len() > 1
    }

    /// Returns a line such as "Northwick · 2031.05.04 to 2031.05.06 · 15 games".
    pub fn describe(&self) -> String {
        let mut parts = Vec::new();
        if (1..=MOST_PLACES).contains(&self.places.len()) {
            parts.push(list(&self.places, "and"));
        }
        if let Some((earliest, latest)) = self.dates.first.zip(self.dates.last) {
            let [from, to] = [earliest, latest].map(|date| known_part_of_date(&date.to_string()));
            parts.push(if from == to { from } else { format!("{from} to {to}") });
        }
        parts.push(counted(self.records, "game"));
        parts.join(" · ")
    }
}

/// Returns the place where a record was played. A server gives each game's own address instead, which is no place.
pub fn place_of(record: View) -> Option<String> {
    let site = record.known_tag(tag::SITE)?;
    (!site.contains("://")).then(|| site.into_owned())
}
