//! The things that a reader of standings must be told, because the records left them open.

use std::collections::BTreeMap;

use crate::text::plural;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Remark {
    SeveralEvents,
    Unnamed,
    Unfinished,
    MissedRounds,
    UnknownRounds,
    BuchholzInRoundRobin,
    NoDiscCount,
    PairedByOrder,
    LeftOutOfPairs,
    TooFewPairs,
}

/// The remarks on all the sections of one game. Each has a count, and the first example that was met.
#[derive(Default)]
pub(super) struct Remarks(BTreeMap<Remark, Cases>);

struct Cases {
    count: u64,
    example: String,
}

impl Remarks {
    pub fn add(&mut self, remark: Remark, count: u64) {
        self.add_with_example(remark, count, String::new);
    }

    pub fn add_with_example(&mut self, remark: Remark, count: u64, example: impl FnOnce() -> String) {
        if count > 0 {
            self.0.entry(remark).or_insert_with(|| Cases { count: 0, example: example() }).count += count;
        }
    }

    /// Drops every remark but those about something that was counted though no record states it.
    pub fn keep_only_assumptions(&mut self) {
        self.0.retain(|&remark, _| remark == Remark::MissedRounds);
    }

    pub fn notes(&self) -> Vec<String> {
        self.0.iter().map(|(&remark, cases)| note(remark, cases)).collect()
    }
}

fn note(remark: Remark, cases: &Cases) -> String {
    let example = &cases.example;
    let counted = |noun| plural(cases.count, noun);
    match remark {
        Remark::SeveralEvents => format!(
            "several events, such as {example}, are ranked as one tournament; --by event,player ranks each on its own"
        ),
        Remark::Unnamed => "the players with no name are ranked as one player".to_owned(),
        Remark::Unfinished => {
            format!("the tie-breaks leave out {} with no result, such as {example}", counted("game"))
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
