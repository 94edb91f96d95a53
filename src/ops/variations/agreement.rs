//! The tags and the result that a merged record can keep: those of its first record that no other contradicts.

use std::collections::HashSet;

use crate::facts::PlayerName;
use crate::games::{Game, players, with_game};
use crate::model::{Outcome, RecordedResult, Winner, tag};
use crate::ops::edits::is_derived;
use crate::read::OwnedRecord;
use crate::replay::RecordMut;
use crate::text::{list, printable};

/// A note names no more tags than this.
const MOST_NAMED_TAGS: usize = 10;

/// A [`citation`] is made of these tags, as [`tag::is_among`] takes them, and of the result.
const CITED_TAGS: [&str; 6] = ["white", "black", "player", "event", "date", "utcdate"];

/// The first record's tags and result, and the ways in which later records differ from them.
pub(super) struct Agreement {
    /// The name of each tag, in lower case, with its value.
    first_tags: HashSet<(String, String)>,
    first_outcome: Outcome,
    pub differences: Differences,
}

/// The things that merged records do not agree on.
#[derive(Default)]
pub(super) struct Differences {
    /// The names of the tags, in the order that they were found.
    tag_names: Vec<String>,
    lower_case_names: HashSet<String>,
    has_results: bool,
}

impl Agreement {
    pub fn new(first: &OwnedRecord) -> Agreement {
        let tags = first.view().tags().map(|(name, value)| (name.to_lowercase(), value.into_owned()));
        Agreement {
            first_tags: tags.collect(),
            first_outcome: outcome_of(first),
            differences: Differences::default(),
        }
    }

    /// Compares a later record's tags with the first's. A tag that it lacks contradicts nothing.
    pub fn compare_tags(&mut self, later: &OwnedRecord) {
        for (name, value) in later.view().tags() {
            let says_something = !tag::is_unknown(&value) && !is_derived(&name);
            if says_something && !self.first_tags.contains(&(name.to_lowercase(), value.into_owned())) {
                self.differences.add_tag(&name);
            }
        }
    }

    /// Compares the result of a later record that has left the main line as long as it was.
    pub fn compare_result_of_side_line(&mut self, later: &OwnedRecord) {
        if outcome_of(later) != Outcome::default() {
            self.compare_result_of_main_line(later);
        }
    }

    /// Compares the result of a later record that has made the main line longer.
    pub fn compare_result_of_main_line(&mut self, later: &OwnedRecord) {
        self.differences.has_results |= outcome_of(later) != self.first_outcome;
    }
}

impl Differences {
    fn add_tag(&mut self, name: &str) {
        if self.lower_case_names.insert(name.to_lowercase()) {
            self.tag_names.push(name.to_owned());
        }
    }

    pub fn add(&mut self, other: &Differences) {
        for name in &other.tag_names {
            self.add_tag(name);
        }
        self.has_results |= other.has_results;
    }

    /// Says whether the records differ in anything that their [`citation`]s hold.
    pub fn are_in_citations(&self) -> bool {
        self.has_results || self.tag_names.iter().any(|name| tag::is_among(name, &CITED_TAGS))
    }

    pub fn remove_from(&self, record: &mut OwnedRecord) {
        with_game!(record.game(), G => self.remove_from_typed(&mut record.edit::<G>()));
    }

    fn remove_from_typed<G: Game>(&self, record: &mut RecordMut<G>) {
        record.retain_tags(|name| !self.lower_case_names.contains(&name.to_lowercase()));
        if self.has_results {
            record.set_result(RecordedResult::Nothing);
        }
    }

    /// Names the differences, if there are any: "the tags White and Date, and the result".
    pub fn describe(&self) -> Option<String> {
        let shown_names = self.tag_names.iter().take(MOST_NAMED_TAGS);
        let mut names = Vec::from_iter(shown_names.map(|name| printable(name).into_owned()));
        if self.tag_names.len() > MOST_NAMED_TAGS {
            names.push(format!("{} more", self.tag_names.len() - MOST_NAMED_TAGS));
        }
        let mut parts = Vec::new();
        match &names[..] {
            [] => {}
            [only] => parts.push(format!("the tag {only}")),
            _ => parts.push(format!("the tags {}", list(&names, "and"))),
        }
        if self.has_results {
            parts.push("the result".to_owned());
        }
        (!parts.is_empty()).then(|| parts.join(", and "))
    }
}

/// Names a record as books do: `Quell - Orsolt, Tarnholm Open, 2031.03.08, White wins`. It may be empty.
pub(super) fn citation(record: &OwnedRecord) -> String {
    let view = record.view();
    let names =
        Vec::from_iter(players(record.game()).each().into_iter().map(|seat| PlayerName::of(view, seat)));
    let mut parts = Vec::new();
    if names.iter().any(Option::is_some) {
        let names = Vec::from_iter(names.iter().map(|name| name.as_ref().map_or("?", PlayerName::as_str)));
        parts.push(names.join(" - "));
    }
    parts.extend(view.known_tag(tag::EVENT).map(String::from));
    parts.extend(view.date().map(String::from));
    let outcome = outcome_of(record);
    if outcome.winner != Winner::None || outcome.score.is_some() {
        parts.push(outcome.describe());
    }
    parts.join(", ")
}

fn outcome_of(record: &OwnedRecord) -> Outcome {
    with_game!(record.game(), G => record.as_game::<G>().replay.outcome)
}
