//! All that can be said of a written date.

use super::{Date, spelling};
use crate::facts::fact::Fact;
use crate::model::{DateOrder, View, tag};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateReading {
    /// The date holds all that the text says of the day.
    Whole(Date),
    /// The day and the month could be swapped, as in `03/04/2021`.
    Swappable { day_first: Date, month_first: Date },
    /// The text says more than this date, as `2011.19.45`, `1997.??.11` and `4-9 March 2021` do.
    Partial(Date),
}

impl Fact<DateReading> {
    /// Says whether the record gives a date that cannot be read whole.
    pub fn is_in_doubt(self) -> bool {
        !matches!(self, Fact::Absent | Fact::Known(DateReading::Whole(_)))
    }
}

impl DateReading {
    /// Reads a date in any spelling. An `order` settles one whose day and month could be swapped.
    pub fn parse(text: &str, order: Option<DateOrder>) -> Fact<DateReading> {
        spelling::read(text).map(|reading| reading.in_order(order))
    }

    /// Says whether a text is a date whose day and month could be swapped.
    pub fn is_swappable(text: &str) -> bool {
        matches!(spelling::read(text), Fact::Known(DateReading::Swappable { .. }))
    }

    /// Settles a date that has two readings, if there is an order to go by.
    pub fn in_order(self, order: Option<DateOrder>) -> DateReading {
        match (self, order) {
            (DateReading::Swappable { day_first, .. }, Some(DateOrder::DayFirst)) => {
                DateReading::Whole(day_first)
            }
            (DateReading::Swappable { month_first, .. }, Some(DateOrder::MonthFirst)) => {
                DateReading::Whole(month_first)
            }
            _ => self,
        }
    }

    /// Reads the date on which a record was played. `UTCDate` stands in for a `Date`, or its parts, that are not known.
    pub fn of(record: View) -> Fact<DateReading> {
        match DateReading::of_tag(record, tag::DATE) {
            Fact::Absent => DateReading::of_tag(record, tag::UTC_DATE),
            Fact::Unreadable => match DateReading::of_tag(record, tag::UTC_DATE) {
                Fact::Known(reading) => Fact::Known(reading),
                _ => Fact::Unreadable,
            },
            Fact::Known(DateReading::Whole(date)) if date.day.is_none() => {
                let finer = Date::in_utc(record).filter(|utc| utc.compare(date).is_eq() && utc.day.is_some());
                Fact::Known(DateReading::Whole(finer.unwrap_or(date)))
            }
            known => known,
        }
    }

    /// Reads the date in one of a record's tags.
    pub fn of_tag(record: View, name: &str) -> Fact<DateReading> {
        Fact::of_tag(record, name, |text| DateReading::in_record(record, text))
    }

    /// Reads a date that a record gives. The user's order, or else the record's `UTCDate`, may settle it.
    pub(super) fn in_record(record: View, text: &str) -> Fact<DateReading> {
        DateReading::parse(text, record.parsed.date_order).map(|reading| match reading {
            DateReading::Swappable { .. } => reading.settled_by(Date::in_utc(record)),
            _ => reading,
        })
    }

    /// Settles a date that has two readings, if another date of its record is one of them.
    pub fn settled_by(self, other: Option<Date>) -> DateReading {
        match (self, other) {
            (DateReading::Swappable { .. }, Some(date)) if self.candidates().contains(&date) => {
                DateReading::Whole(date)
            }
            _ => self,
        }
    }

    /// Says whether a tag of this name holds a date, as `Date`, `UTCDate` and `end_date` do.
    pub fn is_in_tag(name: &str) -> bool {
        let is_in_camel_case = name.ends_with("Date");
        let last_word = name.rsplit(['_', ' ', '-']).next().unwrap_or(name);
        is_in_camel_case
            || ["date", "utcdate", "eventdate"].iter().any(|word| word.eq_ignore_ascii_case(last_word))
    }

    /// Returns the date if it is all that the text says.
    pub fn whole(self) -> Option<Date> {
        match self {
            DateReading::Whole(date) => Some(date),
            DateReading::Swappable { .. } | DateReading::Partial(_) => None,
        }
    }

    /// Returns as much of the date as is certain.
    pub fn certain(self) -> Date {
        match self {
            DateReading::Whole(date) | DateReading::Partial(date) => date,
            DateReading::Swappable { day_first, .. } => Date::of_year(day_first.year),
        }
    }

    /// Returns the two dates that it may stand for. They differ only if its day and month could be swapped.
    pub fn candidates(self) -> [Date; 2] {
        match self {
            DateReading::Whole(date) | DateReading::Partial(date) => [date, date],
            DateReading::Swappable { day_first, month_first } => [day_first, month_first],
        }
    }
}
