//! Dates, in the ways that records spell them.

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use super::number::number;
use crate::model::View;

/// A date with as many of its parts as are known, from the year down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Date {
    pub year: u16,
    pub month: Option<u8>,
    pub day: Option<u8>,
}

/// The two ways to read a date. They are the same unless its spelling is as ambiguous as `01/02/2024`.
#[derive(Clone, Copy, Debug)]
pub struct DateReadings {
    pub day_first: Date,
    pub month_first: Date,
}

impl DateReadings {
    /// Reads a date in any spelling.
    pub fn parse(text: &str) -> Option<DateReadings> {
        let text = text.trim();
        let year_first = Date::parse(text);
        // After a bare year, a word may be the name of the month.
        if let Some(date) = year_first
            && (date.month.is_some() || !opens_with_a_word(text))
        {
            return Some(DateReadings::only(date));
        }
        if let Some(date) = in_one_number(text) {
            return Some(DateReadings::only(date));
        }
        DateParts::of(text).readings().or(year_first.map(DateReadings::only))
    }

    fn only(date: Date) -> DateReadings {
        DateReadings { day_first: date, month_first: date }
    }

    /// Returns the date, unless the two readings differ.
    pub fn unambiguous(self) -> Option<Date> {
        (self.day_first == self.month_first).then_some(self.day_first)
    }
}

impl Date {
    /// Reads the date on which a record was played, as far as it is certain.
    pub fn of(record: View) -> Option<Date> {
        Date::certain(&record.date()?)
    }

    /// Reads a date in any spelling. If its day and month could be swapped, only the year is known.
    pub fn certain(text: &str) -> Option<Date> {
        let readings = DateReadings::parse(text)?;
        Some(readings.unambiguous().unwrap_or(Date::of_year(readings.day_first.year)))
    }

    /// Reads a date that opens with its year: `2024`, `2024.03.??`, `2024-3-9 11:13` and the like.
    pub fn parse(text: &str) -> Option<Date> {
        let mut parts = text.trim().split(['.', '-', '/', ' ', '_', 'T']);
        let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
        let mut next_up_to = |last| parts.next()?.parse().ok().filter(|number| (1..=last).contains(number));
        let month = next_up_to(12);
        let day = if month.is_some() { next_up_to(31) } else { None };
        Some(Date { year, month, day })
    }

    fn of_year(year: u16) -> Date {
        Date { year, month: None, day: None }
    }

    /// Returns the date of these parts, if the calendar has it.
    pub fn checked(year: u16, month: u8, day: Option<u8>) -> Option<Date> {
        jiff::civil::Date::new(year as i16, month as i8, day.unwrap_or(1) as i8).ok()?;
        Some(Date { year, month: Some(month), day })
    }

    /// Compares down to the finest part that both dates have.
    pub fn compare(self, other: Date) -> Ordering {
        let compare_parts = |own: Option<u8>, others: Option<u8>| match (own, others) {
            (Some(own), Some(others)) => own.cmp(&others),
            _ => Ordering::Equal,
        };
        let by_month = compare_parts(self.month, other.month);
        let by_day = compare_parts(self.day, other.day);
        self.year.cmp(&other.year).then(by_month).then(by_day)
    }
}

/// A date is shown as PGN writes it: `2024.03.??`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}", self.year)?;
        for part in [self.month, self.day] {
            match part {
                Some(number) => write!(f, ".{number:02}")?,
                None => f.write_str(".??")?,
            }
        }
        Ok(())
    }
}

/// Unlike [`Date::parse`], this refuses a part that is not a date's.
impl FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Date, String> {
        let parts_given = text.split(['.', '-', '/']).filter(|part| !part.starts_with('?')).count();
        let parts_read = |date: Date| 1 + usize::from(date.month.is_some()) + usize::from(date.day.is_some());
        match Date::parse(text) {
            Some(date) if parts_read(date) == parts_given => Ok(date),
            _ => Err("a date is a year, then perhaps a month and a day, such as 2020-06-30".to_owned()),
        }
    }
}

/// Reads seconds or milliseconds since 1970, perhaps as a spreadsheet writes them: `1.70999E+12`.
pub fn unix_time(text: &str) -> Option<jiff::Timestamp> {
    match number(text)? {
        seconds @ 1e8..1e10 => jiff::Timestamp::from_second(seconds as i64).ok(),
        milliseconds @ 1e11..1e13 => jiff::Timestamp::from_millisecond(milliseconds as i64).ok(),
        _ => None,
    }
}

/// Says whether three letters in a row stand near the start of a text.
fn opens_with_a_word(text: &str) -> bool {
    text.as_bytes().windows(3).take(12).any(|three| three.iter().all(u8::is_ascii_alphabetic))
}

/// Reads `20240309`, or a Unix time.
fn in_one_number(text: &str) -> Option<Date> {
    let day = match text.len() {
        8 => jiff::civil::Date::strptime("%Y%m%d", text).ok()?,
        _ => jiff::tz::Offset::UTC.to_datetime(unix_time(text)?).date(),
    };
    let year = day.year().try_into().ok()?;
    Some(Date { year, month: Some(day.month() as u8), day: Some(day.day() as u8) })
}

/// The parts of a date such as `25.12.2021`, `25th December 2021`, `Sat, Dec 25, 2021 10:00` or `Dec 2021`.
#[derive(Default)]
struct DateParts {
    year: Option<u16>,
    named_month: Option<u8>,
    /// The numbers that could be a day or a month, in the order of the text.
    small_numbers: Vec<u8>,
    has_letters: bool,
}

impl DateParts {
    /// No date has more parts than this.
    const MOST: usize = 12;

    fn of(text: &str) -> DateParts {
        let mut parts = DateParts { has_letters: text.contains(char::is_alphabetic), ..DateParts::default() };
        // A word with a colon is the time of day.
        let words = text.split([' ', ',']).filter(|word| !word.contains(':'));
        for part in words.flat_map(|word| word.split(['.', '-', '/'])).take(DateParts::MOST) {
            // These are the letters that end 1st, 2nd, 3rd and 4th.
            let digits = part.trim_end_matches(|letter| "stndrh".contains(letter));
            match digits.parse::<u16>() {
                Ok(year) if digits.len() == 4 && parts.year.is_none() => parts.year = Some(year),
                Ok(number @ 1..=31) => parts.small_numbers.push(number as u8),
                Ok(_) => {}
                Err(_) => parts.named_month = parts.named_month.or(month_named(part)),
            }
        }
        parts
    }

    fn readings(&self) -> Option<DateReadings> {
        let year = self.year?;
        let only = match (self.named_month, &self.small_numbers[..]) {
            (None, &[first, second]) => {
                let day_first = Date::checked(year, second, Some(first));
                let month_first = Date::checked(year, first, Some(second));
                // If the calendar has only one of the two, that is both readings.
                return Some(DateReadings {
                    day_first: day_first.or(month_first)?,
                    month_first: month_first.or(day_first)?,
                });
            }
            (Some(month), []) => Date::checked(year, month, None)?,
            (Some(month), &[day]) => Date::checked(year, month, Some(day))?,
            (None, &[month]) if !self.has_letters => Date::checked(year, month, None)?,
            _ => Date::of_year(year),
        };
        Some(DateReadings::only(only))
    }
}

/// Returns the number of a month, from its name or the start of it in English, German, French or Spanish.
fn month_named(word: &str) -> Option<u8> {
    const NAMES: [&str; 12] = [
        "january januar janvier enero",
        "february februar février febrero",
        "march märz mars marzo",
        "april avril abril",
        "may mai mayo",
        "june juni juin junio",
        "july juli juillet julio",
        "august août agosto",
        "september septembre septiembre",
        "october oktober octobre octubre",
        "november novembre noviembre",
        "december dezember décembre diciembre",
    ];
    let word = word.to_lowercase();
    if word.len() < 3 {
        return None;
    }
    let index = NAMES.iter().position(|names| names.split(' ').any(|name| name.starts_with(&word)))?;
    Some(index as u8 + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_date_is_read_as_far_as_it_is_certain() {
        let spellings = [
            "2021-12-25T10:00:00Z",
            "25.12.2021",
            "12/25/2021",
            "25th December 2021",
            "Sat, Dec 25, 2021 10:00",
            "2021 Dec 25",
            "25. Dezember 2021",
            "20211225",
            "1640426400",
            "1.64043E+12",
        ];
        for text in spellings {
            assert_eq!(
                Date::certain(text).map(|date| date.to_string()).as_deref(),
                Some("2021.12.25"),
                "{text}"
            );
        }
        let shown = ["01/02/2021", "Dec 2021", "31.02.2021", "last spring", "????.??.??"]
            .map(|text| Date::certain(text).map(|date| date.to_string()));
        assert_eq!(shown, [Some("2021.??.??".into()), Some("2021.12.??".into()), None, None, None]);
    }
}
