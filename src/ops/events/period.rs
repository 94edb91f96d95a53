//! The parts of a year by which the records of one name are first gathered, and the rule that joins them into events.

use crate::facts::{Date, DateRange, composed};
use crate::model::{View, tag};

/// A tournament that runs over New Year has games in the last week of December, and in the first of January.
const LAST_WEEK_BEGINS: u8 = 24;
const FIRST_WEEK_ENDS: u8 = 7;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Season {
    January,
    Middle,
    /// The month is not known, or does not matter.
    Any,
    December,
}

/// The name of an event, and a part of a year. The periods of one name sort in the order of time.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Period {
    name: Option<String>,
    year: Option<u16>,
    season: Season,
}

/// The things that tell one event from every other.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct EventKey {
    pub name: Option<String>,
    /// The year in which it began.
    pub year: Option<u16>,
    pub runs_over_new_year: bool,
}

impl Period {
    pub fn of(record: View) -> Period {
        let name = record.known_tag(tag::EVENT).map(|name| composed(name).into_owned());
        let date = Date::of(record);
        if let Some(year) = year_of_event_date(record, date) {
            return Period { name, year: Some(year), season: Season::Any };
        }
        let month = date.and_then(|date| date.month).filter(|_| name.is_some());
        let season = match month {
            Some(1) => Season::January,
            Some(12) => Season::December,
            Some(_) => Season::Middle,
            None => Season::Any,
        };
        Period { name, year: date.map(|date| date.year), season }
    }

    /// Returns the event that this period is part of. `dates_in` gives the dates of any period that has records.
    pub fn event(&self, dates_in: &dyn Fn(&Period) -> Option<DateRange>) -> EventKey {
        let year_of_december = match self.season {
            Season::December => self.year,
            Season::January => self.year.and_then(|year| year.checked_sub(1)),
            Season::Middle | Season::Any => None,
        };
        let name = self.name.clone();
        match year_of_december.filter(|&year| self.runs_over_end_of(year, dates_in)) {
            Some(year) => EventKey { name, year: Some(year), runs_over_new_year: true },
            None => EventKey { name, year: self.year, runs_over_new_year: false },
        }
    }

    /// Says whether a tournament of this period's name begins in one year and ends in the next.
    fn runs_over_end_of(&self, year: u16, dates_in: &dyn Fn(&Period) -> Option<DateRange>) -> bool {
        let dates = |year, season| dates_in(&Period { name: self.name.clone(), year: Some(year), season });
        let next_year = year.saturating_add(1);
        let Some(last) = dates(year, Season::December).and_then(|december| december.last) else {
            return false;
        };
        let Some(first) = dates(next_year, Season::January).and_then(|january| january.first) else {
            return false;
        };
        let is_close = last.day.is_none_or(|day| day >= LAST_WEEK_BEGINS)
            && first.day.is_none_or(|day| day <= FIRST_WEEK_ENDS);
        // A name that is in use all year, as a league's or a server's is, begins anew with each year.
        let is_used_all_year =
            dates(year, Season::Middle).is_some() || dates(next_year, Season::Middle).is_some();
        is_close && !is_used_all_year
    }
}

/// Returns the year in which a record says that its event began, unless the record's own date belies that.
fn year_of_event_date(record: View, date: Option<Date>) -> Option<u16> {
    let year = Date::certain(record, &record.known_tag(tag::EVENT_DATE)?)?.year;
    let fits = date.is_none_or(|date| matches!(date.year.checked_sub(year), Some(0 | 1)));
    fits.then_some(year)
}
