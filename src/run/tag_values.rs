//! The values of a tag that could not be read, and the note about them.

use std::borrow::Cow;

use crate::facts::{DateReading, Fact, says_nothing};
use crate::text::{plural, quoted};

/// The findings of one test on a tag, in the records so far.
#[derive(Clone, Debug, Default)]
pub struct TagValues {
    /// Whether any record had the tag.
    pub is_present: bool,
    /// Whether any value was one that the user asked for. Only a test of a name looks at this.
    pub has_match: bool,
    /// The number of values that could not be read.
    pub unreadable: u64,
    /// The first value that could not be read.
    pub example: String,
}

impl TagValues {
    /// Counts a value that could not be read, unless it only says that there is none.
    pub fn add_unreadable(&mut self, value: &str) {
        if says_nothing(value) {
            return;
        }
        self.unreadable += 1;
        if self.example.is_empty() {
            self.example = value.to_owned();
        }
    }

    /// Returns a fact if it is known, and notes what its tag held. `text` gives the tag's value.
    pub fn take_fact<'a, T>(
        &mut self,
        fact: Fact<T>,
        text: impl FnOnce() -> Option<Cow<'a, str>>,
    ) -> Option<T> {
        if let Fact::Known(value) = fact {
            self.is_present = true;
            return Some(value);
        }
        let text = text()?;
        self.is_present = true;
        if fact.is_unreadable() {
            self.add_unreadable(&text);
        }
        None
    }

    /// Adds the findings in later records.
    pub fn merge(&mut self, later: TagValues) {
        self.is_present |= later.is_present;
        self.has_match |= later.has_match;
        self.unreadable += later.unreadable;
        if self.example.is_empty() {
            self.example = later.example;
        }
    }

    /// Returns a note for the user if no record had the tag, or if some of its values could not be read.
    pub fn note(&self, tag_name: &str) -> Option<String> {
        if self.is_present {
            self.unreadable_note(tag_name)
        } else {
            Some(format!("no record has the tag {tag_name}"))
        }
    }

    /// Returns a note for the user if some values could not be read. `subject` says what they are.
    pub fn unreadable_note(&self, subject: &str) -> Option<String> {
        if self.unreadable == 0 {
            return None;
        }
        let records = plural(self.unreadable, "record");
        let example = quoted(self.example.as_bytes());
        let hint = date_order_hint(&self.example);
        Some(format!("{subject} could not be read for certain in {records}, such as {example}{hint}"))
    }
}

/// Returns the end of a note whose example is a date that one of two flags would settle. For any other it is empty.
pub fn date_order_hint(example: &str) -> &'static str {
    if DateReading::is_swappable(example) { "; --day-first or --month-first settles such a date" } else { "" }
}
