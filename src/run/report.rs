//! The results of a run: the job's data, counts, and reports in input order.

use serde::Serialize;

use super::needs::NeedFindings;
use super::tag_values::TagValues;
use crate::games::GameSet;
use crate::model::{Excerpt, Problem, Severity};
use crate::read::{Event, OwnedRecord, Place};
use crate::write::Encoded;

/// The results of one stretch of the input.
#[derive(Default)]
pub struct BatchOutput<T> {
    /// The job's own output.
    pub data: T,
    pub summary: Summary,
    pub reports: Vec<Report>,
    /// The text of the records that are not valid, if the run keeps it.
    pub rejects: Encoded,
    /// The findings of each of the filter's tests on a tag.
    pub tag_values: Vec<TagValues>,
    /// The findings for each of the run's needs.
    pub need_findings: Vec<NeedFindings>,
}

/// The counts of a run, or of a part of it.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Summary {
    pub files: u64,
    pub skipped_files: u64,
    pub records: u64,
    pub valid: u64,
    pub invalid: u64,
    pub unsupported: u64,
    pub warnings: u64,
    /// The moves of the valid records.
    pub moves: u64,
    #[serde(skip)]
    pub failed_files: u64,
    #[serde(skip)]
    pub selected: u64,
    #[serde(skip)]
    pub repaired: u64,
    /// The highest number that a record has in its file, even if it was passed over.
    #[serde(skip)]
    pub highest_number: u64,
    /// The games of the records that were selected, and of those that were not valid.
    #[serde(skip)]
    pub games: GameSet,
}

impl Summary {
    /// Says whether the input has a record, even if every one was skipped for its number and so not counted.
    pub fn has_met_records(&self) -> bool {
        self.records > 0 || self.highest_number > 0
    }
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
        self.highest_number = self.highest_number.max(other.highest_number);
        self.games.insert_all(other.games);
    }
}

/// The source line and the record of a problem, for showing it in full.
pub struct ProblemContext {
    /// The source line, which a binary format does not have.
    pub excerpt: Option<Excerpt>,
    /// The record, if the problem is its error.
    pub record: Option<OwnedRecord>,
}

impl ProblemContext {
    /// Gathers the context of a problem. `record` is called only if the problem is an error.
    pub fn new(
        problem: &Problem,
        place: Place,
        record: impl FnOnce() -> Option<OwnedRecord>,
    ) -> Box<ProblemContext> {
        let is_text = !place.source.format.is_binary();
        let excerpt = is_text.then(|| Excerpt::new(place.text, problem.fault.span.range()));
        let record = if problem.severity() == Severity::Error { record() } else { None };
        Box::new(ProblemContext { excerpt, record })
    }
}

/// Something that the user is told about the input.
pub enum Report {
    /// Something that happened to a file.
    File(Event),
    /// An error or a warning, with its context if it is to be shown in full.
    Problem(Problem, Option<Box<ProblemContext>>),
    /// A line about a record that is neither an error nor a warning.
    Line(String),
}
