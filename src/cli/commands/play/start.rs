//! The record that `play --start` goes on from.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::cli::args::{DetectionArgs, InputArgs};
use crate::cli::pick::no_such_record;
use crate::cli::report::Reporter;
use crate::games::GameKind;
use crate::model::{RecordedResult, Winner};
use crate::ops::finder::{RecordFinder, SMALL_UNIT_BYTES, problem_reports};
use crate::read::{OwnedRecord, Status};

/// Returns the first record of a path, without its result. It must be a valid and unfinished game of the kind that is named.
pub fn read(path: &Path, named: Option<GameKind>, reporter: &mut Reporter) -> Result<OwnedRecord> {
    let mut record = first_record(path, named, reporter)?;
    let name = record.place().record_name();
    if let Some(named) = named {
        let found = record.game();
        ensure!(found == named, "--start: {name} is a game of {}, not of {}", found.title(), named.title());
    }
    for report in problem_reports(&record) {
        reporter.report(report)?;
    }
    ensure!(
        record.status() == Status::Valid,
        "--start: {name} is not valid; kifu view opens it up to its fault"
    );
    let tree = record.tree();
    let ending = tree.position(tree.end()).ending();
    if ending.is_finished() {
        bail!("--start: {name} is over ({}); in kifu view, g plays on from any move", ending.phrase());
    }
    let outcome = record.outcome();
    if outcome.winner != Winner::None {
        reporter
            .note(&format!("--start: the game goes on, so its result ({}) is left out", outcome.describe()));
        record.set_result(RecordedResult::Nothing);
    }
    Ok(record)
}

fn first_record(path: &Path, named: Option<GameKind>, reporter: &mut Reporter) -> Result<OwnedRecord> {
    let mut detection = DetectionArgs::default();
    // A variant is never told by its moves, so its name must be passed on. Any other game is checked afterwards.
    detection.game = named.filter(|game| game.is_variant());
    let sources = InputArgs::of(vec![path.to_owned()], detection);
    ensure!(!sources.reads_standard_input(), "--start needs a file, because standard input is for the moves");
    let mut units = sources.units(SMALL_UNIT_BYTES);
    let mut finder = RecordFinder::find(&mut units, 1, None);
    let count = finder.count_records(&mut units);
    for report in finder.reports {
        reporter.report(report)?;
    }
    ensure!(!finder.has_failed_file, "--start: {} could not be read", path.display());
    if count.records > 1 {
        let path = path.display();
        reporter
            .note(&format!("--start takes the first record of {path}; in kifu view, g plays on from any"));
    }
    finder.found.ok_or_else(|| no_such_record(1, 0))
}

/// Refuses an output that would replace the start, which only a player at a terminal can agree to.
pub fn refuse_as_output(start: &Path, output: &Path) -> Result<()> {
    let is_start = same_file::is_same_file(start, output).unwrap_or(false);
    ensure!(!is_start, "{} is the file of --start; with no terminal, -o must name another", output.display());
    Ok(())
}
