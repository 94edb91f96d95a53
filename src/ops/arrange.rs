//! The order in which records are written, and the groups that they are split into.

use std::str::FromStr;

use super::stats::{GroupKey, Stats};
use crate::facts::{Date, DateReading, Fact, Rating, TimeControl, fold_name, number_in_tag, side_of_bye};
use crate::games::Game;
use crate::model::{View, tag};
use crate::read::RecordRef;
use crate::run::Need;
use crate::write::files::OrderKey;

/// This byte stands in a key for a value that is not known, which therefore sorts last.
pub(super) const UNKNOWN: u8 = u8::MAX;

/// The lowest byte ends a text, so that it sorts before any longer one which it begins.
const END_OF_TEXT: u8 = 0;

/// The tags that hold the name of a player or of an event.
const NAME_TAGS: [&str; 4] = ["white", "black", "player", "event"];

/// The tags that can be sorted by without `tag:` before their names.
const PLAIN_TAGS: [&str; 4] = [tag::ROUND, tag::EVENT, tag::WHITE, tag::BLACK];

/// Where records are grouped by opening, so many moves make one.
const OPENING_PLIES: usize = 2;

/// Something that records are sorted by.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SortKey {
    Date,
    Moves,
    Tag(String),
}

impl FromStr for SortKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<SortKey, &'static str> {
        if let Some(name) = PLAIN_TAGS.into_iter().find(|name| name.eq_ignore_ascii_case(text)) {
            return Ok(SortKey::Tag(name.to_owned()));
        }
        match text {
            "date" => Ok(SortKey::Date),
            "moves" => Ok(SortKey::Moves),
            _ => match text.strip_prefix("tag:") {
                Some(name) if !name.is_empty() => Ok(SortKey::Tag(name.to_owned())),
                _ => Err("a key is date, round, event, white, black, moves or tag:NAME"),
            },
        }
    }
}

impl SortKey {
    /// Adds bytes that sort as a record with these tags and so many moves does.
    pub(super) fn write(&self, view: View, plies: usize, out: &mut Vec<u8>) {
        match self {
            SortKey::Moves => out.extend((plies as u32).to_be_bytes()),
            SortKey::Date => write_date(Date::of(view), out),
            SortKey::Tag(name) if DateReading::is_in_tag(name) => {
                write_date(DateReading::of_tag(view, name).known().map(DateReading::certain), out);
            }
            SortKey::Tag(name) if Rating::is_in_tag(name) => {
                write_known(number_in_tag(name, &view.tag(name).unwrap_or_default()), out);
            }
            SortKey::Tag(name) if name.eq_ignore_ascii_case(tag::TIME_CONTROL) => {
                write_known(TimeControl::of_tag(view, name).map(|control| control.time_for(40).0), out);
            }
            // A name is always text, and a player called Nat is no filler.
            SortKey::Tag(name) if tag::is_among(name, &NAME_TAGS) => match view.known_tag(name) {
                Some(value) => write_text(&value, out),
                None => out.push(UNKNOWN),
            },
            SortKey::Tag(name) => write_value(name, &view.tag(name).unwrap_or_default(), out),
        }
    }

    pub(super) fn need(&self) -> Option<Need> {
        match self {
            SortKey::Date => Some(Need::SortDate),
            SortKey::Moves => None,
            SortKey::Tag(name) if name.eq_ignore_ascii_case(tag::TIME_CONTROL) => Some(Need::Speed),
            SortKey::Tag(name) => Some(Need::SortTag(name.clone())),
        }
    }
}

fn write_date(date: Option<Date>, out: &mut Vec<u8>) {
    let Some(date) = date else {
        out.push(UNKNOWN);
        return;
    };
    out.extend(date.year.to_be_bytes());
    out.push(date.month.unwrap_or(UNKNOWN));
    out.push(date.day.unwrap_or(UNKNOWN));
}

/// Adds bytes that sort as a number does. One that is not known comes last.
fn write_known(number: Fact<f64>, out: &mut Vec<u8>) {
    match number {
        Fact::Known(number) => write_decimal(number, out),
        Fact::Absent | Fact::Unreadable => out.push(UNKNOWN),
    }
}

/// Adds bytes that sort as a tag's value does: as a number if it is one, and otherwise as text.
fn write_value(tag_name: &str, value: &str, out: &mut Vec<u8>) {
    // Round 3.10 comes after round 3.9, and a long whole number is more exact as text.
    let is_in_parts = tag_name.eq_ignore_ascii_case(tag::ROUND);
    let is_digits = !value.is_empty() && value.bytes().all(|byte| byte.is_ascii_digit());
    match number_in_tag(tag_name, value) {
        Fact::Absent => out.push(UNKNOWN),
        Fact::Known(number) if !is_in_parts && !is_digits => write_decimal(number, out),
        Fact::Known(_) | Fact::Unreadable => write_text(value, out),
    }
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
pub(super) fn write_text(text: &str, out: &mut Vec<u8>) {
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

/// The groups that records are written in, and their order within a group. By default, there is neither.
#[derive(Default)]
pub struct Arrangement {
    /// This labels the group of a record, as it would label a row of `stats`.
    groups: Option<Stats>,
    sort: Vec<SortKey>,
}

/// A key for each place at which one record is written. Grouped by player, a record has two places.
///
/// A key is the label of a group, and then the values that the record is sorted by.
pub struct Placements(pub Vec<OrderKey>);

impl Arrangement {
    pub fn new(group_by: Option<GroupKey>, sort: Vec<SortKey>) -> Arrangement {
        let groups = group_by.map(|key| Stats::by(vec![key], OPENING_PLIES));
        Arrangement { groups, sort }
    }

    /// Returns the facts that the groups and the order need.
    pub fn needs(&self) -> Vec<Need> {
        let group_keys = self.groups.iter().flat_map(|groups| &groups.keys);
        group_keys.filter_map(GroupKey::need).chain(self.sort.iter().filter_map(SortKey::need)).collect()
    }

    /// Says whether each record is simply written as it comes.
    pub fn is_input_order(&self) -> bool {
        self.groups.is_none() && self.sort.is_empty()
    }

    pub fn placements<G: Game>(&self, record: &RecordRef<G>) -> Placements {
        let sides = match &self.groups {
            Some(groups) => groups.sides::<G>(),
            None => &[None],
        };
        let mut keys = Vec::with_capacity(sides.len());
        let bye =
            if sides.len() > 1 { side_of_bye(record.view, record.replay.line.moves.len()) } else { None };
        for &side in sides {
            if side.is_some() && side == bye {
                continue;
            }
            let mut key = Vec::new();
            if let Some(groups) = &self.groups {
                groups.label(record, side, &mut key);
            }
            for part in &self.sort {
                part.write(record.view, record.replay.line.moves.len(), &mut key);
            }
            keys.push(OrderKey(key));
        }
        // A record whose two players have the same name is written once.
        keys.dedup();
        Placements(keys)
    }

    /// Returns the label that opens a key. A byte that is not UTF-8 ends it.
    pub fn label(key: &[u8]) -> &str {
        key.utf8_chunks().next().map_or("", |chunk| chunk.valid())
    }
}
