//! One record, out of however many a path holds.

use std::num::NonZeroU64;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::Args;

use super::args::{DetectionArgs, GlobalArgs, InputArgs, Ply};
use super::driver::{Driver, OpenInputs};
use super::exit::Exit;
use super::report::{Channel, Reporter, Style};
use super::selection::SelectionArgs;
use crate::formats::FrameKind;
use crate::games::{Game, with_game};
use crate::model::{ParseOptions, Strictness};
use crate::ops::select::Selection;
use crate::read::{
    CHUNK_BYTES, Chunk, Event, EventKind, OwnedRecord, Place, RecordReader, RecordRef, Status, Visitor,
};
use crate::render::ShownRecord;
use crate::run::{Collect, ProblemContext, Report};
use crate::text::plural;

/// The records after the first are counted for about 8 MiB.
const COUNTED_UNITS: usize = 256;

#[derive(Args, Clone)]
pub struct RecordArgs {
    /// A file, a directory, a compressed file or a zip. With - or none, standard input
    #[arg(value_name = "PATH")]
    pub path: Option<PathBuf>,

    /// Read this text in place of a path, such as '1. e4 c5' or f5d6c3
    #[arg(long, value_name = "TEXT", conflicts_with = "path", allow_hyphen_values = true)]
    pub moves: Option<String>,

    /// Which record, counted from 1 among those that are selected [default: the first]
    #[arg(long, value_name = "N")]
    pub record: Option<NonZeroU64>,

    /// Show the position after this many moves: 0 is the start
    #[arg(long, value_name = "N|end")]
    pub ply: Option<Ply>,

    #[command(flatten)]
    pub detection: DetectionArgs,

    #[command(flatten)]
    pub selecting: SelectionArgs,
}

pub struct Picked {
    pub record: OwnedRecord,
    reporter: Reporter,
    has_failed_file: bool,
}

impl RecordArgs {
    pub fn sources(&self) -> InputArgs {
        InputArgs {
            paths: Vec::from_iter(self.path.clone()),
            moves: self.moves.clone(),
            detection: self.detection,
            saved_input: None,
        }
    }

    /// `None` if a file could not be read, which has then been reported.
    pub fn pick(&self, global: &GlobalArgs) -> Result<Option<Picked>> {
        let wanted = self.record.map_or(1, NonZeroU64::get);
        let selection = self.selecting.clone().resolve(&self.sources())?;
        if !selection.is_everything() {
            return self.pick_selected(selection, wanted, global);
        }
        let mut reporter = Reporter::new(global, Style::Text, Channel::Stderr, Strictness::Lenient);
        let mut finder = Finder { wanted, ..Finder::default() };
        let mut reader = RecordReader::new(ParseOptions::default());
        let mut units = self.sources().units(32 << 10);
        while finder.found.is_none()
            && let Some(unit) = units.next()
        {
            let _ = reader.read(&unit, &mut finder);
        }
        if self.record.is_none() {
            units.by_ref().take(COUNTED_UNITS).for_each(|unit| _ = reader.read(&unit, &mut finder));
            let at_least = if units.next().is_some() { "at least " } else { "" };
            if finder.counted > 1 {
                reporter.note(&format!(
                    "this is the first of {at_least}{} records; --record N picks another",
                    finder.counted
                ));
            }
        }
        let has_failed_file = finder.has_failed_file;
        finder.skipped.into_iter().try_for_each(|report| reporter.report(report))?;
        reporter.flush()?;
        match finder.found {
            Some(record) => Ok(Some(Picked { record, reporter, has_failed_file })),
            None if has_failed_file => Ok(None),
            None if finder.passed == 0 => bail!("no game records were found"),
            None => bail!("there is no record {wanted}: the input has {}", plural(finder.passed, "record")),
        }
    }

    fn pick_selected(
        &self,
        selection: Selection,
        wanted: u64,
        global: &GlobalArgs,
    ) -> Result<Option<Picked>> {
        let (mut driver, mut found) = (Driver::new(*global), None);
        let limit = Some(u64::from(selection.limit.is_none_or(|limit| wanted <= limit)));
        driver.selection = Selection { skip: selection.skip.saturating_add(wanted - 1), limit, ..selection };
        driver.run(OpenInputs::open(&self.sources(), CHUNK_BYTES), &Collect, |mut records| {
            found = found.take().or(records.pop());
            Ok(())
        })?;
        let has_failed_file = driver.exit_status()? == Exit::Failed;
        if let Some(place) = found.as_ref().filter(|_| self.record.is_none()).map(OwnedRecord::place) {
            let (number, file) = (place.number, &place.source.name);
            driver.reporter.note(&format!(
                "record {number} in {file} is the first that is selected; --record N picks another"
            ));
        }
        match found {
            Some(record) => Ok(Some(Picked { record, reporter: driver.reporter, has_failed_file })),
            None if has_failed_file => Ok(None),
            None => bail!("there is no record {wanted} among those that are selected"),
        }
    }

    /// The moves to play for `--ply`. An invalid record is shown up to its fault, if that comes first.
    pub fn plies(&self, tree: &ShownRecord) -> Result<Option<usize>> {
        let most = tree.main_line().len() - 1;
        Ok(match self.ply {
            Some(Ply::After(plies)) if plies > most && tree.fault().is_none() => {
                bail!("there is no ply {plies}: the record has {}", plural(most as u64, "move"))
            }
            Some(Ply::After(plies)) => Some(plies.min(most)),
            Some(Ply::End) => Some(most),
            None => None,
        })
    }
}

impl Picked {
    /// Reports the record's problems.
    pub fn finish(mut self) -> Result<Exit> {
        let (record, place) = (&self.record, self.record.place());
        for problem in with_game!(record.game(), G => record.as_game::<G>().problems().collect::<Vec<_>>()) {
            let context = ProblemContext::new(&problem, place, || {
                problem.ply().map(|_| with_game!(record.game(), G => OwnedRecord::of(&record.as_game::<G>())))
            });
            self.reporter.report(Report::Problem(problem, Some(context)))?;
        }
        Ok(match (self.has_failed_file, record.status()) {
            (true, _) => Exit::Failed,
            (false, Status::Valid) => Exit::Good,
            (false, _) => Exit::BadRecords,
        })
    }
}

#[derive(Default)]
struct Finder {
    wanted: u64,
    /// The records of all the chunks that were seen, parsed or not.
    counted: u64,
    passed: u64,
    found: Option<OwnedRecord>,
    /// The notes and errors about files, and of the text just before the record.
    skipped: Vec<Report>,
    has_failed_file: bool,
}

impl Visitor for Finder {
    fn event(&mut self, event: &Event) {
        if self.found.is_some() {
            return;
        }
        self.has_failed_file |= event.kind == EventKind::Failed;
        self.skipped.extend((event.kind != EventKind::Opened).then(|| Report::File(event.clone())));
    }

    fn wants_chunk(&mut self, chunk: &Chunk) -> bool {
        let records =
            chunk.frames[chunk.repeated..].iter().filter(|frame| frame.kind.is_numbered()).count() as u64;
        self.counted += records;
        if self.found.is_some() {
            return false;
        }
        let is_before = self.passed + records < self.wanted;
        self.passed += if is_before { records } else { 0 };
        !is_before
    }

    fn record<G: Game>(&mut self, record: &RecordRef<G>) -> ControlFlow<()> {
        self.passed += 1;
        if self.passed == self.wanted {
            self.found = Some(OwnedRecord::of(record));
        }
        ControlFlow::Continue(())
    }

    fn other(&mut self, kind: FrameKind, place: Place) {
        if kind == FrameKind::Skipped && self.passed + 1 == self.wanted {
            self.skipped.push(Report::Problem(place.skipped(), None));
        }
    }
}
