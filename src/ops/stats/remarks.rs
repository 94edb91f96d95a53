//! The things that a reader of standings must be told, because the records left them open.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use crate::table::cell;
use crate::text::plural;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Remark {
    SeveralEvents,
    Unnamed,
    AgainstSelf,
    Unfinished,
    EmptyRounds,
    TooFewMeetings,
    TooManyMeetings,
    MissedRounds,
    UnknownRounds,
    BuchholzInRoundRobin,
    NoDiscCount,
    PairedByOrder,
    LeftOutOfPairs,
    TooFewPairs,
}

/// The remarks on one section, or on all those of a game. Each is told once.
#[derive(Default)]
pub(super) struct Remarks(BTreeMap<Remark, Cases>);

/// The cases of a remark in the first section that has any.
#[derive(Default)]
struct Cases {
    count: u64,
    example: String,
    /// The name of that section. It is empty if all the records are one section.
    section: String,
    /// The number of later sections with the same remark.
    other_sections: u64,
}

impl Remarks {
    pub fn add(&mut self, remark: Remark, count: u64) {
        self.add_with_example(remark, count, String::new);
    }

    pub fn add_with_example(&mut self, remark: Remark, count: u64, example: impl FnOnce() -> String) {
        if count > 0 {
            let cases =
                self.0.entry(remark).or_insert_with(|| Cases { example: example(), ..Cases::default() });
            cases.count += count;
        }
    }

    /// Adds the remarks on later records.
    pub fn merge(&mut self, later: Remarks) {
        for (remark, cases) in later.0 {
            self.add_with_example(remark, cases.count, || cases.example);
        }
    }

    /// Adds the remarks on the section that has these values for its keys.
    pub fn add_section(&mut self, values: &[String], of_section: Remarks) {
        for (remark, cases) in of_section.0 {
            match self.0.entry(remark) {
                Entry::Occupied(first) => first.into_mut().other_sections += 1,
                Entry::Vacant(place) => {
                    place.insert(Cases { section: section_name(values), ..cases });
                }
            }
        }
    }

    pub fn notes(&self) -> Vec<String> {
        self.0.iter().map(|(&remark, cases)| note(remark, cases)).collect()
    }
}

/// Names a section by its values for the keys, as a table and a note show it: `2031, Tarnholm Open`.
pub fn section_name(values: &[impl AsRef<str>]) -> String {
    let shown = |value: &str| if value.is_empty() { "(none)".to_owned() } else { cell(value) };
    Vec::from_iter(values.iter().map(|value| shown(value.as_ref()))).join(", ")
}

fn note(remark: Remark, cases: &Cases) -> String {
    let mut text = sentence(remark, cases);
    if !cases.section.is_empty() {
        text = format!("{}: {text}", cases.section);
    }
    if cases.other_sections > 0 {
        text += &format!(" (likewise in {})", plural(cases.other_sections, "other tournament"));
    }
    text
}

fn sentence(remark: Remark, cases: &Cases) -> String {
    let example = &cases.example;
    let counted = |noun| plural(cases.count, noun);
    match remark {
        Remark::SeveralEvents => format!(
            "several events, such as {example}, are ranked as one tournament; \
             select one, or rank each on its own with --by event,player"
        ),
        Remark::Unnamed => "the players with no name are ranked as one player".to_owned(),
        Remark::AgainstSelf => format!(
            "one name has both colours in {}, such as {example}: each counts as two games, and in no tie-break",
            counted("record")
        ),
        Remark::Unfinished => {
            format!("the tie-breaks leave out {} with no result, such as {example}", counted("game"))
        }
        Remark::EmptyRounds if cases.count == 1 => format!("there is no game of round {example}"),
        Remark::EmptyRounds => {
            format!("there is no game of round {example}, nor of {}", plural(cases.count - 1, "later round"))
        }
        Remark::TooFewMeetings => {
            format!("the round robin has too few games for {} of players: {example}", counted("pair"))
        }
        Remark::TooManyMeetings => {
            format!("the round robin has too many games for {} of players: {example}", counted("pair"))
        }
        Remark::MissedRounds => format!(
            "a round in which a player has no record counts as a bye with no points: {}, such as {example}",
            counted("round")
        ),
        Remark::UnknownRounds => format!(
            "the players have unequal numbers of games, and {example}, so a missing game adds nothing to a tie-break"
        ),
        Remark::BuchholzInRoundRobin => {
            "FIDE does not allow Buchholz in a round robin, where equal scores have equal sums".to_owned()
        }
        Remark::NoDiscCount => format!(
            "no discs are recorded for {}, such as {example}; a win counts as 64-0, or 40-24 against a bye",
            counted("win")
        ),
        Remark::PairedByOrder => format!(
            "the pentanomial has {} that no Round, start position or book move confirms: \
             the games were paired by their order and their first moves",
            counted("pair")
        ),
        Remark::LeftOutOfPairs => format!(
            "the pentanomial and the interval leave out {} with no result or no finished partner",
            counted("game")
        ),
        Remark::TooFewPairs => {
            format!("there is no pentanomial, because only {example} are in pairs with one opening")
        }
    }
}
