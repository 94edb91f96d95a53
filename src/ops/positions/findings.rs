//! The things that the user should know about the values that went into the rows.

use crate::run::TagValues;
use crate::text::{plural, quoted};

#[derive(Default)]
pub struct RowFindings {
    /// The values of each tag that has a column.
    pub tags: Vec<TagValues>,
    /// The comments whose clock or evaluation could not be read, counted by record.
    pub comments: TagValues,
    /// The number of records whose clocks were worked out, and not read.
    pub derived_clocks: u64,
    /// The number of records that were to be written under symmetries, in a game that has none.
    pub without_symmetries: u64,
}

impl RowFindings {
    pub fn merge(&mut self, later: RowFindings) {
        if self.tags.len() < later.tags.len() {
            self.tags.resize(later.tags.len(), TagValues::default());
        }
        for (values, later_values) in self.tags.iter_mut().zip(later.tags) {
            values.merge(later_values);
        }
        self.comments.merge(later.comments);
        self.derived_clocks += later.derived_clocks;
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
        if self.comments.unreadable > 0 {
            notes.push(unreadable_note("a clock or an evaluation", &self.comments));
        }
        if self.derived_clocks > 0 {
            let records = plural(self.derived_clocks, "record");
            notes.push(format!(
                "the clocks were worked out from the time control and the times of the moves in {records}"
            ));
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
