//! The counts, reports and rejects that a worker gathers from a batch. None of this depends on the job.

use std::mem::take;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::config::{Purpose, RunConfig};
use super::needs::NeedFindings;
use super::report::{BatchOutput, ProblemContext, Report, Summary};
use super::tag_values::TagValues;
use crate::formats::FrameKind;
use crate::games::Game;
use crate::model::{Code, Problem, Severity, Span};
use crate::read::{Event, EventKind, OwnedRecord, Place, RecordRef, Status};
use crate::write::Encoded;

/// Counts the problems that the calling thread has passed on, so that workers know when to stop keeping their context.
#[derive(Default)]
pub struct DeliveredProblems {
    errors: AtomicUsize,
    warnings: AtomicUsize,
}

impl DeliveredProblems {
    pub fn count(&self, reports: &[Report]) {
        for report in reports {
            let Report::Problem(problem, _) = report else { continue };
            let count = match problem.severity() {
                Severity::Error => &self.errors,
                Severity::Warning => &self.warnings,
            };
            count.fetch_add(1, Ordering::Relaxed);
        }
    }
}

/// All of a [`BatchOutput`] but the job's own data, while it is being gathered.
pub struct Ledger {
    pub summary: Summary,
    pub reports: Vec<Report>,
    pub tag_values: Vec<TagValues>,
    need_findings: Vec<NeedFindings>,
    rejects: Encoded,
    config: RunConfig,
    /// A lower bound on the run's errors so far. Earlier batches that are not yet delivered may have more.
    errors_so_far: usize,
    /// The same bound on its warnings.
    warnings_so_far: usize,
}

impl Ledger {
    pub fn new(config: RunConfig, delivered: &DeliveredProblems) -> Ledger {
        Ledger {
            summary: Summary::default(),
            reports: Vec::new(),
            tag_values: Vec::new(),
            need_findings: Vec::new(),
            rejects: Encoded::default(),
            config,
            errors_so_far: delivered.errors.load(Ordering::Relaxed),
            warnings_so_far: delivered.warnings.load(Ordering::Relaxed),
        }
    }

    /// Moves all that has been gathered into an output, beside the job's `data`.
    pub fn take_output<T>(&mut self, data: T) -> BatchOutput<T> {
        BatchOutput {
            data,
            summary: take(&mut self.summary),
            reports: take(&mut self.reports),
            rejects: take(&mut self.rejects),
            tag_values: take(&mut self.tag_values),
            need_findings: take(&mut self.need_findings),
        }
    }

    pub fn add_event(&mut self, event: &Event) {
        self.summary.files += u64::from(event.kind == EventKind::Opened);
        self.summary.skipped_files += u64::from(event.kind == EventKind::Skipped);
        self.summary.failed_files += u64::from(event.kind == EventKind::Failed);
        if event.kind != EventKind::Opened {
            self.reports.push(Report::File(event.clone()));
        }
    }

    /// Says whether the run needs any fact of its selected records.
    #[inline]
    pub fn has_needs(&self) -> bool {
        !self.config.needs.is_empty()
    }

    /// Looks in a selected record for each fact that the run needs.
    #[inline(never)]
    pub fn check_needs<G: Game>(&mut self, record: &RecordRef<G>) {
        self.need_findings.resize_with(self.config.needs.len(), NeedFindings::default);
        for (need, findings) in self.config.needs.iter().zip(&mut self.need_findings) {
            need.check(record, findings);
        }
    }

    /// Takes a frame that is not the start of a record.
    pub fn add_other_frame(&mut self, kind: FrameKind, place: Place) {
        match kind {
            FrameKind::Skipped => self.add_problem(place.skipped(), place, &|| None),
            FrameKind::Overflow => self.reject(kind, place),
            _ => {}
        }
    }

    /// Counts, reports and rejects a record that is not valid.
    #[cold]
    pub fn add_bad_record<G: Game>(&mut self, record: &RecordRef<G>) {
        if record.status() == Status::Invalid {
            self.summary.invalid += 1;
        } else {
            self.summary.unsupported += 1;
        }
        self.add_problems_of(record);
        self.reject(FrameKind::Record, record.place);
    }

    /// Counts, reports and rejects a valid record that the job cannot process.
    #[cold]
    pub fn add_unsupported(&mut self, why: String, place: Place) {
        self.summary.unsupported += 1;
        let first_byte = Span::new(0, 1);
        let problem = place.problem(Code::Unsupported.because(why).at(first_byte));
        self.add_problem(problem, place, &|| None);
        self.reject(FrameKind::Record, place);
    }

    #[cold]
    pub fn add_problems_of<G: Game>(&mut self, record: &RecordRef<G>) {
        for problem in record.problems() {
            if problem.fault.code.is_for_validation_only() && self.config.purpose != Purpose::Validation {
                continue;
            }
            let is_about_a_move = problem.ply().is_some() && problem.fault.code != Code::SplitRecord;
            self.add_problem(problem, record.place, &|| is_about_a_move.then(|| OwnedRecord::of(record)));
        }
    }

    /// Reports a problem. `record` is called only for an error that may be shown in full.
    fn add_problem(&mut self, problem: Problem, place: Place, record: &dyn Fn() -> Option<OwnedRecord>) {
        let severity = problem.severity();
        self.summary.warnings += u64::from(severity == Severity::Warning);
        let so_far = match severity {
            Severity::Error => &mut self.errors_so_far,
            Severity::Warning => &mut self.warnings_so_far,
        };
        *so_far += 1;
        let is_in_full = *so_far <= self.config.problems_in_full;
        let context = is_in_full.then(|| ProblemContext::new(&problem, place, record));
        self.reports.push(Report::Problem(problem, context));
    }

    fn reject(&mut self, kind: FrameKind, place: Place) {
        if self.config.keeps_rejects {
            self.rejects.enter(place.source);
            self.rejects.copy(kind, place);
        }
    }
}
