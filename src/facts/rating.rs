//! A player's rating.

use std::fmt;

use super::fact::Fact;
use super::number::number;
use crate::model::{Side, View, tag};

/// The characters with which spreadsheets set off thousands.
const THOUSANDS_SEPARATORS: [char; 7] = ['.', ',', ' ', '\'', '’', '\u{a0}', '\u{202f}'];

/// A rating, rounded to a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating(u16);

impl Rating {
    /// Returns the name of the tag that holds a side's rating.
    pub(crate) fn tag(side: Side) -> &'static str {
        match side {
            Side::White => tag::WHITE_ELO,
            Side::Black => tag::BLACK_ELO,
        }
    }

    /// Says whether a tag of this name holds a rating.
    pub(super) fn is_in_tag(name: &str) -> bool {
        let ends_with = |ending: &[u8]| {
            let start = name.len().saturating_sub(ending.len());
            name.as_bytes()[start..].eq_ignore_ascii_case(ending)
        };
        ends_with(b"elo") || ends_with(b"rating")
    }

    /// Reads a side's rating. Programs write 0 or -1 for none.
    #[inline]
    pub(crate) fn of(record: View, side: Side) -> Fact<Rating> {
        let points = Fact::of_tag(record, Rating::tag(side), Rating::exact_points);
        points.and_then(|points| match points.round() {
            -1.0..=0.0 => Fact::Absent,
            rounded @ 1.0..=65_535.0 => Fact::Known(Rating(rounded as u16)),
            _ => Fact::Unreadable,
        })
    }

    /// Reads `1500`, `1500.5`, a provisional `1500?`, and a spreadsheet's `1.500` or `1 500,5`.
    pub(super) fn exact_points(text: &str) -> Fact<f64> {
        Fact::of_text(text, |text| {
            if let Ok(whole) = text.parse::<u16>() {
                return Some(whole.into());
            }
            let text = without_thousands_separator(text.trim_end_matches('?'));
            let points = number(&text.replace(',', "."))?;
            // `1.42` may be 1420, from which a spreadsheet has dropped what it took for a needless zero.
            let may_be_thousands = (1.0..10.0).contains(&points) && points.fract() != 0.0;
            (!may_be_thousands).then_some(points)
        })
    }

    /// Returns the rating as a number.
    pub fn points(self) -> u16 {
        self.0
    }
}

/// Removes a separator that stands between one digit and three more. No rating is so small that it is a decimal point.
fn without_thousands_separator(text: &str) -> String {
    if let Some((thousands, rest)) = text.split_once(THOUSANDS_SEPARATORS)
        && matches!(thousands.as_bytes(), [b'1'..=b'9'])
        && rest.bytes().take_while(u8::is_ascii_digit).count() == 3
    {
        return format!("{thousands}{rest}");
    }
    text.to_owned()
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rating_may_have_a_separator_or_a_fraction() {
        for text in ["1500", "1.500", "1,500", "1 500", "1'500", "1500?", "1500.0", " 1500 "] {
            assert_eq!(Rating::exact_points(text), Fact::Known(1500.0), "{text}");
        }
        for text in ["1500.5", "1500,5", "1.500,5", "1,500.5"] {
            assert_eq!(Rating::exact_points(text), Fact::Known(1500.5), "{text}");
        }
        assert_eq!(Rating::exact_points("850.125"), Fact::Known(850.125));
    }

    #[test]
    fn a_filler_is_absent_and_other_text_is_unreadable() {
        for text in ["?", "-", "", "NaN", "unrated"] {
            assert_eq!(Rating::exact_points(text), Fact::Absent, "{text}");
        }
        for text in ["1.42", "1500-1600", "strong", "inf"] {
            assert_eq!(Rating::exact_points(text), Fact::Unreadable, "{text}");
        }
    }
}
