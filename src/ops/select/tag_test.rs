//! Tests on a record's tags, which need no replay.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::condition::Condition;
use crate::facts::{NameQuery, Speed};
use crate::model::{Side, View, tag};
use crate::run::TagValues;
use crate::text::{list, plural, quoted};

/// A test of a tag's value, such as a regular expression. Without these bounds, the public `Selection` would lose them.
pub type ValuePattern = Box<dyn Fn(&str) -> bool + Send + Sync + UnwindSafe + RefUnwindSafe>;

pub enum TagTest {
    /// One of these tags holds a name that the query matches.
    Name {
        tags: &'static [&'static str],
        query: NameQuery,
    },
    Condition(Condition),
    /// The value of this tag fits the pattern.
    Match {
        name: String,
        pattern: ValuePattern,
    },
    /// The time control is of one of these speeds.
    Speed(Vec<Speed>),
}

impl TagTest {
    /// Returns a test of one side's name, or of any player's.
    pub fn player(side: Option<Side>, name: &str) -> TagTest {
        let tags: &[&str] = match side {
            Some(Side::White) => &[tag::WHITE],
            Some(Side::Black) => &[tag::BLACK],
            None => &[tag::WHITE, tag::BLACK, tag::PLAYER],
        };
        TagTest::Name { tags, query: NameQuery::new(name) }
    }

    /// Says whether a record passes, and notes in `values` what its tags held.
    pub(super) fn passes(&self, record: View, values: &mut TagValues) -> bool {
        match self {
            TagTest::Name { tags, query } => has_name(record, tags, query, values),
            TagTest::Condition(condition) => condition.holds(record, values),
            TagTest::Match { name, pattern } => {
                let Some(value) = record.tag(name) else { return false };
                values.is_present = true;
                pattern(&value)
            }
            TagTest::Speed(speeds) => has_speed(record, speeds, values),
        }
    }

    /// Returns a note for the user if no record had the tag, or if some of its values could not be read.
    pub fn note(&self, values: &TagValues) -> Option<String> {
        let name = match self {
            TagTest::Name { tags, .. } => list(tags, "or"),
            TagTest::Condition(condition) => condition.name().to_owned(),
            TagTest::Match { name, .. } => name.clone(),
            TagTest::Speed(_) => tag::TIME_CONTROL.to_owned(),
        };
        if !values.is_present {
            Some(format!("no record has the tag {name}"))
        } else if values.unreadable > 0 {
            let records = plural(values.unreadable, "record");
            let example = quoted(values.example.as_bytes());
            Some(format!("{name} could not be read for certain in {records}, such as {example}"))
        } else {
            None
        }
    }
}

fn has_name(record: View, tags: &[&str], query: &NameQuery, values: &mut TagValues) -> bool {
    for tag in tags {
        let Some(name) = record.tag(tag) else { continue };
        values.is_present = true;
        if query.matches(&name) {
            return true;
        }
    }
    false
}

fn has_speed(record: View, speeds: &[Speed], values: &mut TagValues) -> bool {
    let speed = Speed::of(record);
    if let Some(time_control) = record.tag(tag::TIME_CONTROL) {
        values.is_present = true;
        if speed.is_none() {
            values.add_unreadable(&time_control);
        }
    }
    speed.is_some_and(|speed| speeds.contains(&speed))
}
