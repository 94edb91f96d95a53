//! What every job has to tell the user: counts, and reports in input order.

use serde::Serialize;

use crate::diagnostic::{Excerpt, Problem};
use crate::input::Event;
use crate::judge::Kept;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tally {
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
    pub mended: u64,
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, other: Tally) {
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
        self.mended += other.mended;
    }
}

/// What it takes to show a problem in full.
pub struct Shown {
    /// `None` in a binary format.
    pub excerpt: Option<Excerpt>,
    /// The record, if the problem is its error.
    pub record: Option<Kept>,
}

impl Shown {
    /// How many errors, and how many warnings, are shown in full.
    pub const MOST: usize = 5;
}

pub enum Report {
    File(Event),
    Problem(Problem, Option<Box<Shown>>),
    /// A line about a record that is neither an error nor a warning.
    Line(String),
}
