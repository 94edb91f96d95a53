//! Tests on a record, all of which must pass.

use super::condition::Condition;
use super::names::{contains_name, fold_name};
use super::targets::Targets;
use crate::games::{Game, all_endings};
use crate::model::tag::{self, Date};
use crate::model::{Detail, Ending, Side, View, Winner};
use crate::read::RecordRef;
use crate::replay::Replay;
use crate::run::Filter;

/// A test that needs no replay.
pub enum TagTest {
    /// One of these tags holds this folded name.
    Name(&'static [&'static str], Vec<u8>),
    Condition(Condition),
    Since(Date),
    Until(Date),
}

impl TagTest {
    /// A test of one side's name, or of any player's.
    pub fn player(side: Option<Side>, name: &str) -> TagTest {
        let tags: &[&str] = match side {
            Some(Side::White) => &[tag::WHITE],
            Some(Side::Black) => &[tag::BLACK],
            None => &[tag::WHITE, tag::BLACK, tag::PLAYER],
        };
        let mut folded = Vec::new();
        fold_name(name, &mut folded);
        TagTest::Name(tags, folded)
    }

    fn passes(&self, record: View) -> bool {
        let date = || Date::parse(&record.tag(tag::DATE)?);
        match self {
            TagTest::Name(tags, name) => {
                tags.iter().any(|tag| record.tag(tag).is_some_and(|found| contains_name(&found, name)))
            }
            TagTest::Condition(condition) => condition.holds(record),
            TagTest::Since(first) => date().is_some_and(|date| date.compare(*first).is_ge()),
            TagTest::Until(last) => date().is_some_and(|date| date.compare(*last).is_le()),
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
    Target(Targets),
}

impl PlayTest {
    fn passes<G: Game>(&self, replay: &Replay<G>) -> bool {
        match self {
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
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub struct Selection {
    pub tags: Vec<TagTest>,
    pub play: Vec<PlayTest>,
    pub sense: Sense,
    pub limit: Option<u64>,
    /// The length of the opening that is asked for.
    pub opening_len: usize,
}

impl Filter for Selection {
    fn detail(&self) -> Detail {
        if self.tags.is_empty() { Detail::Moves } else { Detail::Tags }
    }

    #[inline]
    fn rules_out(&self, record: View) -> bool {
        let passes = || self.tags.iter().all(|test| test.passes(record));
        // The tags of a record that could not be parsed may be incomplete.
        !self.tags.is_empty()
            && record.parsed.faults.error.is_none()
            && match self.sense {
                Sense::Passing => !passes(),
                Sense::Failing => self.play.is_empty() && passes(),
            }
    }

    #[inline]
    fn selects<G: Game>(&self, record: &RecordRef<G>) -> bool {
        let passes = self.play.iter().all(|test| test.passes(record.replay));
        match self.sense {
            Sense::Passing => passes,
            Sense::Failing => !passes || !self.tags.iter().all(|test| test.passes(record.view)),
        }
    }
}

/// The endings that a name stands for. `finished` stands for all but one.
pub fn endings_named(name: &str) -> Vec<Ending> {
    let is_named = |ending: &Ending| ending.name() == name || (name == "finished" && ending.is_finished());
    all_endings().into_iter().filter(is_named).collect()
}
