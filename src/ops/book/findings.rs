//! A book as it was read from its files, with all that was amiss in them.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::lookup::Book;
use super::reading::{BookBuilder, BookReading};
use super::sieve::Sieve;
use crate::model::{Problem, Severity};
use crate::ops::select::Selection;
use crate::read::{Event, Units};
use crate::run::{self, Report, RunConfig, Summary};
use crate::text::plural;

pub struct BookFindings {
    pub book: Book,
    pub summary: Summary,
    /// The notes and errors about the book's files.
    pub events: Vec<Event>,
    first_error: Option<Problem>,
    records_with_variations: u64,
}

impl BookFindings {
    /// Reads every record of a book. From time to time, `on_progress` is told how many have been read.
    pub fn read(
        units: Units,
        sieve: Option<&Sieve>,
        threads: NonZeroUsize,
        on_progress: &mut dyn FnMut(u64),
    ) -> BookFindings {
        let mut builder = BookBuilder::default();
        let mut events = Vec::new();
        let mut first_error = None;

        let job = BookReading { sieve };
        let everything = Selection::default();
        let summary =
            run::run(units, threads, RunConfig::default(), &everything, &job, &mut |output, total| {
                builder.add(&output.data);
                for report in output.reports {
                    match report {
                        Report::File(event) => events.push(event),
                        Report::Problem(problem, _) if problem.severity() == Severity::Error => {
                            first_error.get_or_insert(problem);
                        }
                        Report::Problem(..) | Report::Line(_) => {}
                    }
                }
                on_progress(total.records);
                ControlFlow::Continue(())
            });
        let records_with_variations = builder.records_with_variations;
        BookFindings { book: builder.finish(threads), summary, events, first_error, records_with_variations }
    }

    /// Tells of the records that are no part of the book because they are not valid, if there are any.
    pub fn note_on_bad_records(&self) -> Option<String> {
        let error = self.first_error.as_ref()?;
        let bad_records = self.summary.invalid + self.summary.unsupported;
        let all_records = plural(self.summary.records, "record");
        Some(format!(
            "--book: left out as invalid or unsupported: {bad_records} of {all_records}; the first is {error}"
        ))
    }

    /// Tells of the warnings and of the variations in the book's records.
    pub fn other_notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.summary.warnings > 0 {
            let warnings = plural(self.summary.warnings, "warning");
            notes.push(format!("--book: its records have {warnings}; kifu validate lists them"));
        }
        if self.records_with_variations > 0 {
            let records = plural(self.records_with_variations, "record");
            notes.push(format!(
                "--book: the variations in {records} are left out; convert --variations split makes records of them"
            ));
        }
        notes
    }
}
