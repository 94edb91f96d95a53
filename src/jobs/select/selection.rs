//! Tests on a record, all of which must pass.

use super::condition::Condition;
use super::goals::Goals;
use super::names::contains_name;
use crate::games::Game;
use crate::judge::Judged;
use crate::record::tag::{self, Date};
use crate::record::{Detail, Ending, View, Winner};
use crate::replay::Played;

/// A test that needs no replay.
pub enum TagTest {
    /// One of these tags holds this folded name.
    Name(&'static [&'static str], Vec<u8>),
    Condition(Condition),
    Since(Date),
    Until(Date),
}

impl TagTest {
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
    MinTile(u64),
    Goal(Goals),
}

impl PlayTest {
    fn passes<G: Game>(&self, played: &Played<G>) -> bool {
        match self {
            PlayTest::Winner(winner) => played.outcome.winner == *winner,
            PlayTest::MinMoves(least) => played.line.moves.len() >= *least,
            PlayTest::MaxMoves(most) => played.line.moves.len() <= *most,
            PlayTest::Ending(endings) => endings.contains(&played.ending),
            PlayTest::MinScore(least) => played.outcome.points() >= Some(*least),
            PlayTest::MinTile(least) => G::top_tile(&played.line.end) >= Some(*least),
            PlayTest::Goal(goals) => goals.is_met(&played.line),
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
    /// The length of the opening that is asked for.
    pub opening_len: usize,
}

impl Selection {
    pub fn detail(&self) -> Detail {
        if self.tags.is_empty() { Detail::Moves } else { Detail::Tags }
    }

    /// Whether a record's tags alone show that it will not be selected.
    #[inline]
    pub fn rules_out(&self, record: View) -> bool {
        let passes = || self.tags.iter().all(|test| test.passes(record));
        // The tags of a record that could not be parsed may be incomplete.
        !self.tags.is_empty()
            && record.record.faults.error.is_none()
            && match self.sense {
                Sense::Passing => !passes(),
                Sense::Failing => self.play.is_empty() && passes(),
            }
    }

    /// Whether a valid record that was not [ruled out](Selection::rules_out) is selected.
    #[inline]
    pub fn selects<G: Game>(&self, judged: &Judged<G>) -> bool {
        let passes = self.play.iter().all(|test| test.passes(judged.played));
        match self.sense {
            Sense::Passing => passes,
            Sense::Failing => !passes || !self.tags.iter().all(|test| test.passes(judged.view)),
        }
    }
}
