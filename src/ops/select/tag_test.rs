//! Tests on a record's tags, which need no replay.

use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};

use super::condition::Condition;
use crate::facts::{PlayerQuery, Rating, Speed};
use crate::model::{Side, View, tag};
use crate::run::TagValues;
use crate::text::{list, quoted};

/// A test of a tag's value, such as a regular expression. Without these bounds, the public `Selection` would lose them.
pub type ValuePattern = Box<dyn Fn(&str) -> bool + Send + Sync + UnwindSafe + RefUnwindSafe>;

pub enum TagTest {
    /// The record has this player.
    Name(PlayerQuery),
    /// This side has a rating in this range.
    Rating(Side, RangeInclusive<u32>),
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
        TagTest::Name(PlayerQuery::new(name, side))
    }

    /// Says whether the test needs a record's comments, whose clocks may settle its time control.
    pub(super) fn needs_annotations(&self) -> bool {
        match self {
            TagTest::Speed(_) => true,
            TagTest::Condition(condition) => condition.is_about_time_control(),
            TagTest::Name(_) | TagTest::Rating(..) | TagTest::Match { .. } => false,
        }
    }

    /// Says whether a record passes, and notes in `values` what its tags held.
    pub(super) fn passes(&self, record: View, values: &mut TagValues) -> bool {
        match self {
            TagTest::Name(player) => has_name(record, player, values),
            TagTest::Rating(side, range) => {
                let rating = values.take_fact(Rating::of(record, *side), || record.tag(Rating::tag(*side)));
                rating.is_some_and(|rating| range.contains(&rating.points().into()))
            }
            TagTest::Condition(condition) => condition.holds(record, values),
            TagTest::Match { name, pattern } => {
                let Some(value) = record.tag(name) else { return false };
                values.is_present = true;
                pattern(&value)
            }
            TagTest::Speed(speeds) => {
                let speed = values.take_fact(Speed::of(record), || Speed::text(record));
                speed.is_some_and(|speed| speeds.contains(&speed))
            }
        }
    }

    /// Returns a note for the user if no record had the tag or the name, or if some of its values could not be read.
    pub fn note(&self, values: &TagValues) -> Option<String> {
        match self {
            TagTest::Name(player) if values.is_present && !values.has_match => {
                Some(format!("{} matches no name", quoted(player.text().as_bytes())))
            }
            TagTest::Name(player) => values.note(&list(player.tags(), "or")),
            TagTest::Rating(side, _) => values.note(Rating::tag(*side)),
            TagTest::Condition(condition) => values.note(condition.name()),
            TagTest::Match { name, .. } => values.note(name),
            TagTest::Speed(_) => values.note(tag::TIME_CONTROL),
        }
    }
}

fn has_name(record: View, player: &PlayerQuery, values: &mut TagValues) -> bool {
    for tag in player.tags() {
        let Some(name) = record.tag(tag) else { continue };
        values.is_present = true;
        if player.matches(&name) {
            values.has_match = true;
            return true;
        }
    }
    false
}
