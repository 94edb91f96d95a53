//! Dates, in the ways that records spell them.

use crate::model::View;

/// A date with as many of its parts as are known, from the year down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Date {
    pub year: u16,
    pub month: Option<u8>,
    pub day: Option<u8>,
}

impl Date {
    /// Reads the date on which a record was played, as far as it is certain.
    pub fn of(record: View) -> Option<Date> {
        Date::certain(&record.date()?)
    }

    /// Reads a date that opens with its year: `2024`, `2024.03.??`, `2024-3-9 11:13` and the like.
    pub fn parse(text: &str) -> Option<Date> {
        let mut parts = text.trim().split(['.', '-', '/', ' ', '_', 'T']);
        let year = parts.next().filter(|year| year.len() == 4)?.parse().ok()?;
        let mut part = |last| parts.next()?.parse().ok().filter(|n| (1..=last).contains(n));
        let month = part(12);
        Some(Date { year, month, day: month.and(part(31)) })
    }

    /// Reads a date in any spelling. The two are the same unless it is as ambiguous as `01/02/2024`.
    pub fn readings(text: &str) -> Option<[Date; 2]> {
        let text = text.trim();
        let has_word =
            || text.as_bytes().windows(3).take(12).any(|three| three.iter().all(u8::is_ascii_alphabetic));
        match Date::parse(text) {
            Some(date) if date.month.is_some() || !has_word() => Some([date; 2]),
            year => Date::in_one_number(text)
                .map(|date| [date; 2])
                .or_else(|| Date::in_parts(text))
                .or(year.map(|year| [year; 2])),
        }
    }

    /// The date in any spelling, as far as it is certain.
    pub fn certain(text: &str) -> Option<Date> {
        let [first, second] = Date::readings(text)?;
        Some(if first == second { first } else { Date { month: None, day: None, ..first } })
    }

    /// `20240309`, or a Unix time.
    fn in_one_number(text: &str) -> Option<Date> {
        let day = match text.len() {
            8 => jiff::civil::Date::strptime("%Y%m%d", text).ok()?,
            _ => jiff::tz::Offset::UTC.to_datetime(unix_time(text)?).date(),
        };
        Some(Date {
            year: day.year().try_into().ok()?,
            month: Some(day.month() as u8),
            day: Some(day.day() as u8),
        })
    }

    /// `25.12.2021`, `12/25/2021`, `25th December 2021`, `Sat, Dec 25, 2021 10:00`, `Dec 2021`.
    fn in_parts(text: &str) -> Option<[Date; 2]> {
        let (mut year, mut month, mut numbers) = (None, None, Vec::new());
        let parts = text
            .split([' ', ','])
            .filter(|word| !word.contains(':'))
            .flat_map(|word| word.split(['.', '-', '/']));
        for part in parts.take(12) {
            let digits = part.trim_end_matches(|letter| "stndrh".contains(letter));
            match digits.parse::<u16>() {
                Ok(number) if digits.len() == 4 && year.is_none() => year = Some(number),
                Ok(number @ 1..=31) => numbers.push(number as u8),
                Ok(_) => {}
                Err(_) => month = month.or(month_named(part)),
            }
        }
        let year = year?;
        let date = |month: u8, day: Option<u8>| {
            let is_real = jiff::civil::Date::new(year as i16, month as i8, day.unwrap_or(1) as i8).is_ok();
            is_real.then_some(Date { year, month: Some(month), day })
        };
        let [first, second] = match (month, &numbers[..]) {
            (Some(month), [] | [_]) => [date(month, numbers.first().copied()), None],
            (None, &[first, second]) => [date(second, Some(first)), date(first, Some(second))],
            (None, &[month]) if !text.contains(char::is_alphabetic) => [date(month, None), None],
            _ => [Some(Date { year, month: None, day: None }), None],
        };
        Some([first.or(second)?, second.or(first)?])
    }

    /// Compares down to the finest part that both dates have.
    pub fn compare(self, other: Date) -> std::cmp::Ordering {
        let part = |a: Option<u8>, b| a.zip(b).map_or(std::cmp::Ordering::Equal, |(a, b)| a.cmp(&b));
        self.year.cmp(&other.year).then(part(self.month, other.month)).then(part(self.day, other.day))
    }
}

/// As PGN writes it: `2024.03.??`.
impl std::fmt::Display for Date {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:04}", self.year)?;
        [self.month, self.day].into_iter().try_for_each(|part| match part {
            Some(part) => write!(f, ".{part:02}"),
            None => f.write_str(".??"),
        })
    }
}

/// Unlike [`Date::parse`], this refuses a part that is not a date's.
impl std::str::FromStr for Date {
    type Err = String;

    fn from_str(text: &str) -> Result<Date, String> {
        let parts = text.split(['.', '-', '/']).filter(|part| !part.starts_with('?')).count();
        let is_whole =
            |date: &Date| parts == 1 + usize::from(date.month.is_some()) + usize::from(date.day.is_some());
        let example = "a date is a year, then perhaps a month and a day, such as 2020-06-30";
        Date::parse(text).filter(is_whole).ok_or_else(|| example.to_owned())
    }
}

/// Seconds or milliseconds since 1970, perhaps as a spreadsheet writes them: `1.70999E+12`.
pub fn unix_time(text: &str) -> Option<jiff::Timestamp> {
    match text.trim().parse::<f64>().ok()? {
        seconds @ 1e8..1e10 => jiff::Timestamp::from_second(seconds as i64).ok(),
        milliseconds @ 1e11..1e13 => jiff::Timestamp::from_millisecond(milliseconds as i64).ok(),
        _ => None,
    }
}

/// The number of a month, from its name or the start of it in English, German, French or Spanish.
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
    let word = Some(word.to_lowercase()).filter(|word| word.len() >= 3)?;
    (1..)
        .zip(NAMES)
        .find(|(_, names)| names.split(' ').any(|name| name.starts_with(&word)))
        .map(|(month, _)| month)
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
