//! The parts of a year by which the records of one name are first gathered, and the rule that joins them into events.

use crate::facts::{Date, composed};
use crate::model::{View, tag};

/// A tournament that runs over New Year has games in the last week of December, and in the first of January.
const LAST_WEEK_BEGINS: u8 = 24;
const FIRST_WEEK_ENDS: u8 = 7;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Season {
    January,
    /// The other months, or a month that is not known or does not matter.
    Middle,
    December,
}

/// The name of an event, and a part of a year. The periods of one name sort in the order of time.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Period {
    pub name: Option<String>,
    pub year: Option<u16>,
    season: Season,
}

impl Period {
    pub fn of(record: View) -> Period {
        let name = record.known_tag(tag::EVENT).map(|name| composed(name).into_owned());
        let date = Date::of(record);
        if let Some(year) = year_of_event_date(record, date) {
            return Period { name, year: Some(year), season: Season::Middle };
        }
        let season = match date.and_then(|date| date.month) {
            Some(1) if name.is_some() => Season::January,
            Some(12) if name.is_some() => Season::December,
            _ => Season::Middle,
        };
        Period { name, year: date.map(|date| date.year), season }
    }

    /// Returns the middle of the same year, for the same name.
    pub fn middle(&self) -> Period {
        Period { season: Season::Middle, ..self.clone() }
    }

    /// Says whether a later period is the next part of the same year, for the same name.
    pub fn is_followed_in_its_year_by(&self, later: &Period) -> bool {
        let are_neighbours = self.season == Season::Middle || later.season == Season::Middle;
        self.name == later.name && self.year == later.year && are_neighbours
    }

    /// Says whether this is a December whose last game is close to the first of the next January, for the same name.
    pub fn runs_over_new_year(&self, last: Date, later: &Period, first: Date) -> bool {
        self.name == later.name
            && self.season == Season::December
            && later.season == Season::January
            && first.year.checked_sub(last.year) == Some(1)
            && last.day.is_none_or(|day| day >= LAST_WEEK_BEGINS)
            && first.day.is_none_or(|day| day <= FIRST_WEEK_ENDS)
    }
}

/// Returns the year in which a record says that its event began, unless the record's own date belies that.
fn year_of_event_date(record: View, date: Option<Date>) -> Option<u16> {
    let year = Date::certain(record, &record.known_tag(tag::EVENT_DATE)?)?.year;
    let fits = date.is_none_or(|date| matches!(date.year.checked_sub(year), Some(0 | 1)));
    fits.then_some(year)
}
