//! The values that records are sorted by, and bytes that sort as they do.
//!
//! No value's bytes begin with another's. So the bytes of a later key can follow them, and flipping every bit
//! reverses their order.

use std::borrow::Cow;

use super::direction::Direction;
use crate::facts::{Date, DateReading, Fact, Rating, TimeControl, fold_name, number_in_tag};
use crate::model::{View, tag};

/// This byte opens a value that is known.
const KNOWN: u8 = 0;

/// This byte stands for a value that is not known, which therefore sorts last in either direction.
const UNKNOWN: u8 = 1;

/// The lowest byte ends a text, so that it sorts before any longer one which it begins.
const END_OF_TEXT: u8 = 0;

/// The tags that hold the name of a player or of an event.
const NAME_TAGS: [&str; 4] = ["white", "black", "player", "event"];

pub enum SortValue<'a> {
    Count(u64),
    Decimal(f64),
    Date(Date),
    /// Text sorts without its case and accents, and the numbers in it by their size.
    Text(Cow<'a, str>),
}

impl<'a> SortValue<'a> {
    pub fn text(text: &'a str) -> SortValue<'a> {
        SortValue::Text(text.into())
    }

    /// Reads a tag as the kind of value that it holds, unless it is missing or cannot be read.
    pub fn of_tag(view: View<'a>, name: &str) -> Option<SortValue<'a>> {
        if DateReading::is_in_tag(name) {
            let reading = DateReading::of_tag(view, name).known()?;
            Some(SortValue::Date(reading.certain()))
        } else if Rating::is_in_tag(name) {
            number_in_tag(name, &view.tag(name)?).known().map(SortValue::Decimal)
        } else if name.eq_ignore_ascii_case(tag::TIME_CONTROL) {
            let control = TimeControl::of_tag(view, name).known()?;
            Some(SortValue::Decimal(control.time_for_usual_game().0))
        } else if tag::is_among(name, &NAME_TAGS) {
            // A name is always text, and a player called Nat is no filler.
            view.known_tag(name).map(SortValue::Text)
        } else {
            SortValue::number_or_text(name, view.tag(name)?)
        }
    }

    /// Says whether a tag holds numbers in parts, which are no decimals: round 3.10 comes after round 3.9.
    pub fn is_in_parts(tag_name: &str) -> bool {
        tag_name.eq_ignore_ascii_case(tag::ROUND)
    }

    fn number_or_text(tag_name: &str, text: Cow<'a, str>) -> Option<SortValue<'a>> {
        let is_in_parts = SortValue::is_in_parts(tag_name);
        // A long whole number is more exact as text.
        let is_digits = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        match number_in_tag(tag_name, &text) {
            Fact::Absent => None,
            Fact::Known(number) if !is_in_parts && !is_digits => Some(SortValue::Decimal(number)),
            Fact::Known(_) | Fact::Unreadable => Some(SortValue::Text(text)),
        }
    }

    /// Adds bytes that sort as a value does in this direction. A value that is not known comes last.
    pub fn write(value: Option<SortValue>, direction: Direction, out: &mut Vec<u8>) {
        let Some(value) = value else {
            out.push(UNKNOWN);
            return;
        };
        out.push(KNOWN);
        let start = out.len();
        match &value {
            SortValue::Count(count) => out.extend(count.to_be_bytes()),
            SortValue::Decimal(number) => write_decimal(*number, out),
            SortValue::Date(date) => out.extend(date.year.to_be_bytes()),
            SortValue::Text(text) => write_text(text, out),
        }
        if direction == Direction::Falling {
            for byte in &mut out[start..] {
                *byte = !*byte;
            }
        }
        // The month and the day are values of their own, so that a date with no month is the last of its year.
        if let SortValue::Date(date) = value {
            for part in [date.month, date.day] {
                write_part_of_date(part, direction, out);
            }
        }
    }
}

/// Adds a byte that sorts as a month or a day does. One that is not known comes last.
fn write_part_of_date(part: Option<u8>, direction: Direction, out: &mut Vec<u8>) {
    out.push(match (part, direction) {
        (Some(number), Direction::Rising) => number,
        // The number is at least 1, so the highest byte stays free.
        (Some(number), Direction::Falling) => u8::MAX - number,
        (None, _) => u8::MAX,
    });
}

/// Adds bytes that sort as a number with a sign or a fraction does, among those of [`write_text`].
fn write_decimal(number: f64, out: &mut Vec<u8>) {
    // This byte is above the one that ends a text, and below any that is printed.
    const BEFORE_TEXT: u8 = 1;
    if number < 0.0 {
        // The bits of a negative number grow with its size.
        out.push(BEFORE_TEXT);
        out.extend((!number.to_bits()).to_be_bytes());
        return;
    }
    write_number(format!("{:.0}", number.abs().trunc()).as_bytes(), out);
    if number.fract() == 0.0 {
        out.push(END_OF_TEXT);
    } else {
        out.push(BEFORE_TEXT);
        out.extend(number.fract().to_bits().to_be_bytes());
    }
}

/// Adds bytes that sort as the text does without case and accents, with the numbers in it by their size.
fn write_text(text: &str, out: &mut Vec<u8>) {
    let mut folded = Vec::new();
    fold_name(text.trim(), &mut folded);
    for run in folded.chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            write_number(run, out);
        } else {
            out.extend_from_slice(run);
        }
    }
    out.push(END_OF_TEXT);
}

/// Adds bytes that sort as a number does: the count of its digits, and then the digits.
fn write_number(digits: &[u8], out: &mut Vec<u8>) {
    const MOST_COUNTED_DIGITS: usize = 250;
    let leading_zeros = digits.iter().take_while(|&&digit| digit == b'0').count();
    let digits = &digits[leading_zeros..];
    // A digit comes before the count, so that against other characters a number sorts as digits do.
    out.push(b'0');
    out.push(digits.len().min(MOST_COUNTED_DIGITS) as u8);
    out.extend_from_slice(digits);
}
