//! The things that the user should know about the values that went into the rows.

use std::collections::BTreeMap;

use crate::facts::{GameClocks, Underivable};
use crate::run::TagValues;
use crate::text::{plural, quoted};

#[derive(Default)]
pub struct RowFindings {
    /// The values of each tag that has a column.
    pub tags: Vec<TagValues>,
    /// The clocks that could not be read, counted by record.
    clocks: TagValues,
    /// The evaluations that could not be read, counted by record.
    pub evals: TagValues,
    /// The number of records with clocks that were worked out, and not read.
    derived_clocks: u64,
    /// The number of records with the times of moves whose clocks could not be worked out, by the reason.
    underivable_clocks: BTreeMap<Underivable, u64>,
    /// The number of records with a tag whose name or value EPD cannot hold as it is.
    pub respelt_in_epd: u64,
    /// The number of records that were to be written under symmetries, in a game that has none.
    pub without_symmetries: u64,
}

impl RowFindings {
    /// Counts what is amiss with the clocks of one record.
    pub fn add_clocks(&mut self, clocks: &GameClocks) {
        if let Some(text) = &clocks.unreadable {
            self.clocks.add_unreadable(text);
        }
        self.derived_clocks += u64::from(clocks.has_derived);
        if let Some(cause) = clocks.underivable {
            *self.underivable_clocks.entry(cause).or_default() += 1;
        }
    }

    pub fn merge(&mut self, later: RowFindings) {
        if self.tags.len() < later.tags.len() {
            self.tags.resize(later.tags.len(), TagValues::default());
        }
        for (values, later_values) in self.tags.iter_mut().zip(later.tags) {
            values.merge(later_values);
        }
        self.clocks.merge(later.clocks);
        self.evals.merge(later.evals);
        for (cause, records) in later.underivable_clocks {
            *self.underivable_clocks.entry(cause).or_default() += records;
        }
        self.derived_clocks += later.derived_clocks;
        self.respelt_in_epd += later.respelt_in_epd;
        self.without_symmetries += later.without_symmetries;
    }

    /// Puts the findings in words, given the names of the tags that have columns.
    pub fn notes(&self, tag_names: &[String]) -> Vec<String> {
        let mut notes = Vec::new();
        for (name, values) in tag_names.iter().zip(&self.tags) {
            if !values.is_present {
                notes.push(format!("no record has the tag {name}"));
            } else if values.unreadable > 0 {
                notes.push(unreadable_note(name, values));
            }
        }
        if self.clocks.unreadable > 0 {
            notes.push(unreadable_note("a clock", &self.clocks));
        }
        if self.evals.unreadable > 0 {
            notes.push(unreadable_note("an evaluation", &self.evals));
        }
        if self.derived_clocks > 0 {
            let records = plural(self.derived_clocks, "record");
            notes.push(format!(
                "the clocks were worked out from the time control and the times of the moves in {records}"
            ));
        }
        for (cause, &count) in &self.underivable_clocks {
            let records = plural(count, "record");
            notes.push(format!(
                "in {records}, a clock is null though its move has a time: {}",
                cause.reason()
            ));
        }
        if self.respelt_in_epd > 0 {
            let records = plural(self.respelt_in_epd, "record");
            notes.push(format!("in {records}, a tag has characters that epd cannot hold, and was respelt"));
        }
        if self.without_symmetries > 0 {
            let records = plural(self.without_symmetries, "record");
            notes.push(format!("chess has no symmetries, so --augment wrote each row once for {records}"));
        }
        notes
    }
}

fn unreadable_note(what: &str, values: &TagValues) -> String {
    let records = plural(values.unreadable, "record");
    let example = quoted(values.example.as_bytes());
    format!("in {records}, {what} could not be read and is null, as in {example}")
}
