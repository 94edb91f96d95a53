//! Tests on a record, all of which must pass.

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::condition::Condition;
use super::targets::Targets;
use crate::facts::{NameQuery, Speed};
use crate::games::{Game, all_endings};
use crate::model::{Detail, Ending, Side, View, Winner, tag};
use crate::read::RecordRef;
use crate::read::Status;
use crate::run::{Filter, TagValues};
use crate::text::{list, plural, quoted};

/// A test of a tag's value, such as a regular expression. The bounds keep the public `Selection` as free to use as it is.
pub type Pattern = Box<dyn Fn(&str) -> bool + Send + Sync + UnwindSafe + RefUnwindSafe>;

/// A test that needs no replay.
pub enum TagTest {
    /// One of these tags holds this folded name.
    Name(&'static [&'static str], NameQuery),
    Condition(Condition),
    /// The value of this tag passes this test.
    Match(String, Pattern),
    /// Any of these.
    Speed(Vec<Speed>),
}

impl TagTest {
    /// A test of one side's name, or of any player's.
    pub fn player(side: Option<Side>, name: &str) -> TagTest {
        let tags: &[&str] = match side {
            Some(Side::White) => &[tag::WHITE],
            Some(Side::Black) => &[tag::BLACK],
            None => &[tag::WHITE, tag::BLACK, tag::PLAYER],
        };
        TagTest::Name(tags, NameQuery::new(name))
    }

    fn passes(&self, record: View, values: &mut TagValues) -> bool {
        match self {
            TagTest::Name(tags, query) => {
                let mut names =
                    tags.iter().filter_map(|tag| record.tag(tag)).inspect(|_| values.is_present = true);
                names.any(|name| query.matches(&name))
            }
            TagTest::Condition(condition) => condition.holds(record, values),
            TagTest::Match(name, pattern) => {
                record.tag(name).inspect(|_| values.is_present = true).is_some_and(|value| pattern(&value))
            }
            TagTest::Speed(speeds) => {
                let (text, speed) = (record.tag(tag::TIME_CONTROL), Speed::of(record));
                values.is_present |= text.is_some();
                text.filter(|_| speed.is_none()).inspect(|text| values.add_unreadable(text));
                speed.is_some_and(|speed| speeds.contains(&speed))
            }
        }
    }

    /// What to tell the user about the values that the test met.
    pub fn note(&self, values: &TagValues) -> Option<String> {
        let name = match self {
            TagTest::Name(tags, _) => list(tags, "or"),
            TagTest::Condition(condition) => condition.name().to_owned(),
            TagTest::Match(name, _) => name.clone(),
            TagTest::Speed(_) => tag::TIME_CONTROL.to_owned(),
        };
        match values {
            TagValues { is_present: false, .. } => Some(format!("no record has the tag {name}")),
            TagValues { unreadable: 0, .. } => None,
            TagValues { unreadable, example, .. } => Some(format!(
                "{name} could not be read for certain in {}, such as {}",
                plural(*unreadable, "record"),
                quoted(example.as_bytes())
            )),
        }
    }
}

pub enum PlayTest {
    Winner(Winner),
    MinMoves(usize),
    MaxMoves(usize),
    /// Any of these.
    Ending(Vec<Ending>),
    MinScore(u64),
    /// The game has a metric of this name, and it comes to at least this.
    MinMetric(&'static str, u64),
    Target(Box<Targets>),
    Content(super::content::ContentTest),
}

impl PlayTest {
    fn passes<G: Game>(&self, record: &RecordRef<G>) -> bool {
        let replay = record.replay;
        match self {
            PlayTest::Content(test) => test.passes(record),
            PlayTest::Winner(winner) => replay.outcome.winner == *winner,
            PlayTest::MinMoves(least) => replay.line.moves.len() >= *least,
            PlayTest::MaxMoves(most) => replay.line.moves.len() <= *most,
            PlayTest::Ending(endings) => endings.contains(&replay.ending),
            PlayTest::MinScore(least) => replay.outcome.points() >= Some(*least),
            PlayTest::MinMetric(name, least) => {
                let metric = G::METRIC.filter(|metric| metric.name == *name);
                metric.and_then(|metric| u64::try_from((metric.of)(&replay.line.end, replay.outcome)?).ok())
                    >= Some(*least)
            }
            PlayTest::Target(targets) => targets.is_met(&replay.line),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sense {
    #[default]
    Passing,
    Failing,
}

/// The default selects every valid record.
#[derive(Default)]
pub struct Selection {
    pub tags: Vec<TagTest>,
    pub play: Vec<PlayTest>,
    pub sense: Sense,
    pub limit: Option<u64>,
    /// How many of the selected records are passed over first.
    pub skip: u64,
    /// The length of the opening that is asked for.
    pub opening_len: usize,
}

impl Selection {
    pub fn is_everything(&self) -> bool {
        self.tags.is_empty()
            && self.play.is_empty()
            && (self.sense, self.limit, self.skip) == (Sense::Passing, None, 0)
    }

    /// Whether a record is valid and passes. The limit and the skip are the caller's to count.
    pub fn admits<G: Game>(&self, record: &RecordRef<G>) -> bool {
        record.status() == Status::Valid
            && !self.rules_out(record.view, &mut Vec::new())
            && self.selects(record)
    }
}

impl Filter for Selection {
    fn detail(&self) -> Detail {
        if self.play.iter().any(|test| matches!(test, PlayTest::Content(super::content::ContentTest::Has(_))))
        {
            return Detail::Full;
        }
        if self.tags.is_empty() { Detail::Moves } else { Detail::Tags }
    }

    #[inline]
    fn rules_out(&self, record: View, values: &mut Vec<TagValues>) -> bool {
        if self.tags.is_empty() {
            return false;
        }
        values.resize_with(self.tags.len(), TagValues::default);
        // Every test is run, so that each sees every value.
        let passes =
            self.tags.iter().zip(values).fold(true, |all, (test, values)| test.passes(record, values) & all);
        // The tags of a record that could not be parsed may be incomplete.
        record.parsed.faults.error.is_none()
            && match self.sense {
                Sense::Passing => !passes,
                Sense::Failing => self.play.is_empty() && passes,
            }
    }

    #[inline]
    fn selects<G: Game>(&self, record: &RecordRef<G>) -> bool {
        let passes = self.play.iter().all(|test| test.passes(record));
        match self.sense {
            Sense::Passing => passes,
            Sense::Failing => {
                !passes || !self.tags.iter().all(|test| test.passes(record.view, &mut TagValues::default()))
            }
        }
    }
}

/// The endings that a name stands for. `finished` stands for all but one.
pub fn endings_named(name: &str) -> Vec<Ending> {
    let is_named = |ending: &Ending| ending.name() == name || (name == "finished" && ending.is_finished());
    all_endings().into_iter().filter(is_named).collect()
}
