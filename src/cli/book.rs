//! The flag that names a book, and the reading of that book.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use anyhow::{Result, ensure};
use clap::Args;

use super::args::{DetectionArgs, InputArgs};
use super::driver::Driver;
use super::exit::Exit;
use super::game_flags::GameFlags;
use super::report::{Measure, Progress};
use crate::games::{GameKind, GameSet};
use crate::model::{Problem, Severity};
use crate::ops::book::{Book, BookBuilder, BookReading, Sieve};
use crate::ops::select::Selection;
use crate::read::{CHUNK_BYTES, total_size};
use crate::run::{self, Report, RunConfig, Summary};
use crate::text::{list, plural};
use crate::write::files::PathGuard;

const GAMES_WITH_BOOKS: &[GameKind] = &[GameKind::Othello, GameKind::Chess];

#[derive(Args)]
pub struct BookArgs {
    /// Say where each game left the games of this file, directory or archive, and what they play there
    #[arg(long, value_name = "PATH")]
    book: Option<PathBuf>,
}

impl BookArgs {
    pub fn is_given(&self) -> bool {
        self.book.is_some()
    }

    pub fn add_game_flags(&self, flags: &mut GameFlags) {
        flags.add_if(self.is_given(), "--book", GAMES_WITH_BOOKS);
    }

    /// Returns a guard that keeps an output from overwriting the book, as well as these inputs.
    pub fn guard(&self, inputs: &PathGuard) -> PathGuard {
        let mut guard = inputs.clone();
        guard.inputs.extend(self.book.clone());
        guard
    }

    /// Reads the book, if there is one. It can be asked about the records that the driver selects from `sources`.
    ///
    /// # Errors
    /// A file of the book could not be read, or it has no record that is of use.
    pub fn read(&self, sources: &InputArgs, driver: &mut Driver) -> Result<Option<Book>> {
        let Some(path) = &self.book else { return Ok(None) };
        // The other flags that read the input describe its files, and the book's may be quite different.
        let mut detection = DetectionArgs::default();
        detection.game = sources.detection.game;
        let book_sources = InputArgs::of(vec![path.clone()], detection);
        ensure!(
            !(book_sources.reads_standard_input() && sources.reads_standard_input()),
            "--book: standard input cannot be both the book and the games; name a file for one of them"
        );

        let sieve = if is_worth_a_sieve(sources, path) { Some(sieve_of(sources, driver)?) } else { None };
        let findings = read_records(&book_sources, sieve.as_ref(), driver)?;
        ensure!(findings.summary.failed_files == 0, "--book: {} could not be read", path.display());
        for note in findings.notes() {
            driver.reporter.note(&note);
        }
        if findings.first_error.is_some() {
            driver.exit_so_far = Exit::BadRecords;
        }
        let book = findings.builder.finish(driver.global.jobs());
        ensure!(!book.games.is_empty(), "--book: {} has no valid record of Othello or chess", path.display());
        Ok(Some(book))
    }
}

/// Returns a note for the user if the book has no record of some of the games that it was asked about.
pub fn note_on_lacking_games(book: &Book, asked: GameSet) -> Option<String> {
    let mut lacking = Vec::new();
    for game in asked.iter() {
        if GAMES_WITH_BOOKS.contains(&game.base()) && !book.games.has(game) {
            lacking.push(game.title());
        }
    }
    if lacking.is_empty() {
        return None;
    }
    let held = Vec::from_iter(book.games.iter().map(GameKind::title));
    Some(format!("--book has no record of {}, only of {}", list(&lacking, "or"), list(&held, "and")))
}

/// Says whether to read the input a first time, for its positions. That pays if it is smaller than the book.
fn is_worth_a_sieve(sources: &InputArgs, book_path: &Path) -> bool {
    if !sources.can_be_read_twice() {
        return false;
    }
    let book_bytes = total_size(&[book_path.to_owned()]).unwrap_or(u64::MAX);
    total_size(&sources.paths).is_some_and(|input_bytes| input_bytes < book_bytes)
}

fn sieve_of(sources: &InputArgs, driver: &Driver) -> Result<Sieve> {
    let mut sieve = Sieve::default();
    driver.run_silently(sources.units(CHUNK_BYTES), &BookReading { sieve: None }, |batch| {
        sieve.add(&batch);
        Ok(())
    })?;
    Ok(sieve)
}

/// All that was found in reading the files of a book.
struct BookFindings {
    builder: BookBuilder,
    summary: Summary,
    first_error: Option<Problem>,
}

impl BookFindings {
    /// Tells of the parts of the files that are no part of the book.
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(error) = &self.first_error {
            let bad_records = self.summary.invalid + self.summary.unsupported;
            let all_records = plural(self.summary.records, "record");
            notes.push(format!(
                "--book: left out as invalid or unsupported: {bad_records} of {all_records}; the first is {error}"
            ));
        }
        if self.builder.records_with_variations > 0 {
            let records = plural(self.builder.records_with_variations, "record");
            notes.push(format!(
                "--book: the variations in {records} are left out; convert --variations split makes records of them"
            ));
        }
        notes
    }
}

/// Reads every record of a book. The events about its files are reported, but not each problem with a record.
fn read_records(sources: &InputArgs, sieve: Option<&Sieve>, driver: &mut Driver) -> Result<BookFindings> {
    let units = sources.units(CHUNK_BYTES);
    let bytes_read = units.bytes_read();
    let measure = (!driver.global.quiet).then(|| Measure::Bytes(sources.paths.clone()));
    let mut progress = Progress::new(measure);
    let mut builder = BookBuilder::default();
    let mut events = Vec::new();
    let mut first_error = None;

    let job = BookReading { sieve };
    let everything = Selection::default();
    let summary = run::run(
        units,
        driver.global.jobs(),
        RunConfig::default(),
        &everything,
        &job,
        &mut |output, total| {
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
            progress.update(bytes_read.load(Ordering::Relaxed), total.records);
            ControlFlow::Continue(())
        },
    );
    for event in events {
        driver.reporter.report(Report::File(event))?;
    }
    Ok(BookFindings { builder, summary, first_error })
}
