//! A condition on a tag: `WhiteElo>=2700`.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::str::FromStr;

use crate::facts::{self, Date, DateReadings, Rating, TimeControl, contains_name, fold_name};
use crate::model::{Side, View, tag};
use crate::run::TagValues;

/// The characters that operators are made of.
const SIGNS: [char; 5] = ['=', '!', '~', '<', '>'];

const HOW_TO_WRITE: &str =
    "a condition is a tag's name, one of = != ~ < <= > >=, and a value, such as 'WhiteElo>=2700'";

#[derive(Clone, Debug)]
pub struct Condition {
    /// The name of the tag.
    name: String,
    /// Whether the tag is `Date` and the condition's value is a date. A tag such as `UTCDate` may then stand in for it.
    is_about_date: bool,
    test: ValueTest,
}

#[derive(Clone, Debug)]
enum ValueTest {
    /// The value holds this folded text.
    Contains(Vec<u8>),
    Compare(Comparison, Operand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// The value that a tag is compared with. The tag is read as a value of the same kind.
#[derive(Clone, Debug)]
enum Operand {
    Date(Date),
    Number(f64),
    TimeControl(TimeControl),
    /// The parts of a round such as `3.12`.
    Round(Vec<u64>),
    Text(String),
}

impl Condition {
    /// Returns the condition that a record was played on or after `date`.
    pub fn since(date: Date) -> Condition {
        Condition::comparing(tag::DATE, Comparison::AtLeast, Operand::Date(date))
    }

    /// Returns the condition that a record was played on or before `date`.
    pub fn until(date: Date) -> Condition {
        Condition::comparing(tag::DATE, Comparison::AtMost, Operand::Date(date))
    }

    pub fn rated_at_least(side: Side, rating: u32) -> Condition {
        Condition::comparing(Rating::tag(side), Comparison::AtLeast, Operand::Number(rating.into()))
    }

    /// Returns a condition that a rating of 0 meets too. See [`Condition::is_rated`].
    pub fn rated_at_most(side: Side, rating: u32) -> Condition {
        Condition::comparing(Rating::tag(side), Comparison::AtMost, Operand::Number(rating.into()))
    }

    /// Returns the condition that a side's rating is above 0, which stands for none.
    pub fn is_rated(side: Side) -> Condition {
        Condition::comparing(Rating::tag(side), Comparison::Greater, Operand::Number(0.0))
    }

    fn comparing(name: &str, comparison: Comparison, operand: Operand) -> Condition {
        let is_about_date = is_about_date(name, &operand);
        Condition { name: name.to_owned(), is_about_date, test: ValueTest::Compare(comparison, operand) }
    }

    /// Returns the name of the tag.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Says whether a record meets the condition, and notes in `values` what its tag held.
    /// A tag that is missing, or that cannot be compared with the operand, meets `!=` and no other comparison.
    pub fn holds(&self, record: View, values: &mut TagValues) -> bool {
        let value = self.value_in(record);
        values.is_present |= value.is_some();
        let value = value.unwrap_or_default();
        match &self.test {
            ValueTest::Contains(folded) => contains_name(&value, folded),
            ValueTest::Compare(comparison, operand) => {
                if let Some(answer) = operand.compare(&value, *comparison) {
                    return answer;
                }
                values.add_unreadable(&value);
                *comparison == Comparison::Unequal
            }
        }
    }

    fn value_in<'a>(&self, record: View<'a>) -> Option<Cow<'a, str>> {
        if self.is_about_date
            && let Some(date) = record.date()
        {
            return Some(date);
        }
        record.tag(&self.name)
    }
}

impl FromStr for Condition {
    type Err = String;

    fn from_str(written: &str) -> Result<Condition, String> {
        parse(written).ok_or_else(|| HOW_TO_WRITE.to_owned())
    }
}

fn parse(written: &str) -> Option<Condition> {
    let (name, rest) = written.split_at(written.find(SIGNS)?);
    let text = rest.trim_start_matches(SIGNS);
    let sign = &rest[..rest.len() - text.len()];
    let name = name.trim();
    let text = text.trim();
    let may_be_empty = sign == "=" || sign == "!=";
    if name.is_empty() || (text.is_empty() && !may_be_empty) {
        return None;
    }
    let operand = Operand::new(name, text);
    if sign != "~" {
        return Some(Condition::comparing(name, Comparison::from_sign(sign)?, operand));
    }
    let mut folded = Vec::new();
    fold_name(text, &mut folded);
    let is_about_date = is_about_date(name, &operand);
    Some(Condition { name: name.to_owned(), is_about_date, test: ValueTest::Contains(folded) })
}

fn is_about_date(tag_name: &str, operand: &Operand) -> bool {
    matches!(operand, Operand::Date(_)) && tag_name.eq_ignore_ascii_case(tag::DATE)
}

impl Comparison {
    fn from_sign(sign: &str) -> Option<Comparison> {
        match sign {
            "=" => Some(Comparison::Equal),
            "!=" => Some(Comparison::Unequal),
            "<" => Some(Comparison::Less),
            "<=" => Some(Comparison::AtMost),
            ">" => Some(Comparison::Greater),
            ">=" => Some(Comparison::AtLeast),
            _ => None,
        }
    }

    /// Says whether a value passes that stands in this order to the operand.
    fn accepts(self, order: Ordering) -> bool {
        match self {
            Comparison::Equal => order.is_eq(),
            Comparison::Unequal => order.is_ne(),
            Comparison::Less => order.is_lt(),
            Comparison::AtMost => order.is_le(),
            Comparison::Greater => order.is_gt(),
            Comparison::AtLeast => order.is_ge(),
        }
    }
}

impl Operand {
    /// Reads a text as the kind of value that the tag's name suggests, or else as the kind that it looks like.
    fn new(tag_name: &str, text: &str) -> Operand {
        let tag_name = tag_name.to_lowercase();
        if tag_name == "round"
            && let Some(parts) = round_parts(text)
        {
            return Operand::Round(parts);
        }
        if tag_name.ends_with("timecontrol")
            && let Some(control) = TimeControl::parse(text)
        {
            return Operand::TimeControl(control);
        }
        let is_date_tag = tag_name.contains("date");
        if is_date_tag && let Some(date) = DateReadings::parse(text).and_then(DateReadings::unambiguous) {
            return Operand::Date(date);
        }
        if let Ok(number) = text.parse::<f64>()
            && number.is_finite()
        {
            return Operand::Number(number);
        }
        // For any other tag, only a date that is written out to its day is taken for one.
        if !is_date_tag
            && let Some(date) = Date::parse(text)
            && date.day.is_some()
        {
            return Operand::Date(date);
        }
        Operand::Text(text.to_owned())
    }

    /// Compares a tag's value with this operand. There is no answer if the value cannot be read for certain.
    fn compare(&self, value: &str, comparison: Comparison) -> Option<bool> {
        let order = match self {
            Operand::Date(date) => return compare_dates(value, comparison, *date),
            Operand::Number(number) => facts::number(value)?.partial_cmp(number)?,
            Operand::TimeControl(control) => TimeControl::parse(value)?.partial_cmp(control)?,
            Operand::Round(parts) => round_parts(value)?.cmp(parts),
            // A value such as `?` says that there is none, unless that very value is asked about.
            Operand::Text(text) if tag::is_unknown(value) && value != text => return None,
            Operand::Text(text) => value.trim().cmp(text),
        };
        Some(comparison.accepts(order))
    }
}

/// Compares a written date with another. One such as `01/02/2024` has an answer only if both its readings agree.
fn compare_dates(value: &str, comparison: Comparison, date: Date) -> Option<bool> {
    let readings = DateReadings::parse(value)?;
    let first = comparison.accepts(readings.day_first.compare(date));
    let second = comparison.accepts(readings.month_first.compare(date));
    (first == second).then_some(first)
}

/// Splits a round such as `3.12` into its numbers.
fn round_parts(text: &str) -> Option<Vec<u64>> {
    text.trim().split('.').map(|part| part.parse().ok()).collect()
}
