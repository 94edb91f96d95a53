//! What a run reports: counts, and reports in input order.

use serde::Serialize;

use crate::model::{Excerpt, Problem, Severity, tag};
use crate::read::{Event, OwnedRecord, Place};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Summary {
    pub files: u64,
    pub skipped_files: u64,
    pub records: u64,
    pub valid: u64,
    pub invalid: u64,
    pub unsupported: u64,
    pub warnings: u64,
    /// In valid records.
    pub moves: u64,
    #[serde(skip)]
    pub failed_files: u64,
    #[serde(skip)]
    pub selected: u64,
    #[serde(skip)]
    pub repaired: u64,
}

impl std::ops::AddAssign for Summary {
    fn add_assign(&mut self, other: Summary) {
        self.files += other.files;
        self.skipped_files += other.skipped_files;
        self.records += other.records;
        self.valid += other.valid;
        self.invalid += other.invalid;
        self.unsupported += other.unsupported;
        self.warnings += other.warnings;
        self.moves += other.moves;
        self.failed_files += other.failed_files;
        self.selected += other.selected;
        self.repaired += other.repaired;
    }
}

/// The source line and the record of a problem, for showing it in full.
pub struct ProblemContext {
    /// `None` in a binary format.
    pub excerpt: Option<Excerpt>,
    /// The record, if the problem is its error.
    pub record: Option<OwnedRecord>,
}

impl ProblemContext {
    /// `record` is asked for only if the problem is an error.
    pub fn new(
        problem: &Problem,
        place: Place,
        record: impl FnOnce() -> Option<OwnedRecord>,
    ) -> Box<ProblemContext> {
        let excerpt =
            (!place.source.format.is_binary()).then(|| Excerpt::new(place.text, problem.fault.span.range()));
        Box::new(ProblemContext {
            excerpt,
            record: (problem.severity() == Severity::Error).then(record).flatten(),
        })
    }
}

pub enum Report {
    File(Event),
    Problem(Problem, Option<Box<ProblemContext>>),
    /// A line about a record that is neither an error nor a warning.
    Line(String),
}

/// What one test on a tag has found in the records so far.
#[derive(Clone, Debug, Default)]
pub struct TagValues {
    pub is_present: bool,
    pub unreadable: u64,
    /// The first value that could not be read.
    pub example: String,
}

impl TagValues {
    /// Counts a value, unless it only says that there is none.
    pub fn add_unreadable(&mut self, value: &str) {
        if !tag::is_unknown(value) && value != "-" {
            self.unreadable += 1;
            if self.example.is_empty() {
                self.example = value.to_owned();
            }
        }
    }

    pub fn merge(&mut self, later: TagValues) {
        self.is_present |= later.is_present;
        self.unreadable += later.unreadable;
        if self.example.is_empty() {
            self.example = later.example;
        }
    }
}
