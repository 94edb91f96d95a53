//! `kifu dedupe`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::record_output::{RecordOutput, Retain};
use crate::cli::args::{GlobalArgs, InputArgs, OutputArgs, one_of};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::report::Reporter;
use crate::ops::duplicates::{Facts, Keep, Survey};
use crate::ops::emit::Emit;
use crate::ops::identity::{Digest, DigestSet, Identity, Orientation, PlayerMatch, dates_differ};
use crate::read::{CHUNK_BYTES, Source};
use crate::table::{Column, ColumnType, Encoding, Table};
use crate::text::plural;
use crate::write::Segment;
use crate::write::files::{Destination, TableFile, Uncommitted};

/// Keep the first of each set of records with the same start, moves and players
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu dedupe games.pgn -o unique.pgn
  kifu dedupe archive/ --near --keep best --duplicates dropped.csv -o clean.pgn
kifu dedupe train.txt --moves-only --symmetry --against test.txt -o clean.txt")]
pub struct Dedupe {
    /// Ignore the players
    #[arg(long)]
    moves_only: bool,

    /// Count Othello games that differ only by a symmetry of the start as the same
    #[arg(long)]
    symmetry: bool,

    /// These tags must agree too, such as Date,Round
    #[arg(long, value_name = "TAG,...", value_delimiter = ',')]
    also: Vec<String>,

    /// Also drop a game whose moves begin another's, if the surnames agree and no date or round differs
    #[arg(long)]
    near: bool,

    /// Which copy to keep. The best is the longest, and then the most annotated
    #[arg(long, default_value = "first", value_parser = one_of([("first".into(), Keep::First), ("best".into(), Keep::Best)]))]
    keep: Keep,

    /// List each dropped record beside the kept one, as CSV
    #[arg(long, value_name = "FILE")]
    duplicates: Option<PathBuf>,

    /// Also drop whatever this collection holds, comparing start and moves alone
    #[arg(long, value_name = "PATH")]
    against: Vec<PathBuf>,

    #[command(flatten)]
    sources: InputArgs,

    #[command(flatten)]
    writing: OutputArgs,

    /// Save the records that are not valid here, as they were written
    #[arg(long, value_name = "FILE")]
    rejects: Option<PathBuf>,
}

impl Dedupe {
    pub fn run(mut self, global: GlobalArgs) -> Result<Exit> {
        let orientation = if self.symmetry { Orientation::Ignored } else { Orientation::Compared };
        let players = if self.moves_only { PlayerMatch::Ignored } else { PlayerMatch::Compared };
        let identity = Identity { players, orientation, tags: self.also };
        let by_moves = identity.by_moves_alone();
        let mut deduplicator = Deduplicator::default();
        if self.near || self.keep == Keep::Best || self.duplicates.is_some() {
            self.sources.make_repeatable()?;
            let (survey, mut records) =
                (Survey { identity: identity.clone(), finds_near: self.near, keep: self.keep }, Vec::new());
            Driver::new(global)
                .run_silently(self.sources.units(CHUNK_BYTES), &survey, |found| records.extend(found));
            deduplicator.plan = Some(Plan { replaced: survey.decide(&records), records, next: 0 });
        }
        let mut input = OpenInputs::open(&self.sources, CHUNK_BYTES);
        input.inputs.inputs.extend(self.against.iter().cloned());
        let output = RecordOutput::copying(&self.writing, &mut input)?;

        let mut exit = Exit::Good;
        if !self.against.is_empty() {
            // The other collection is its own files, in whatever formats they are.
            let others = InputArgs::of(self.against.clone(), self.sources.detection.without_format());
            let (mut driver, mut keys) = (Driver::new(global), DigestSet::default());
            driver.run(OpenInputs::open(&others, CHUNK_BYTES), &by_moves, |found| {
                found.into_iter().for_each(|key| _ = keys.insert(key));
                Ok(())
            })?;
            (deduplicator.against, exit) = (Some(keys), driver.exit_status()?);
            if exit == Exit::Failed {
                return Ok(exit);
            }
        }
        let mut driver = Driver::new(global);
        driver.keep_rejects(self.rejects.as_deref(), &input.inputs)?;
        if let Some(path) = &self.duplicates {
            deduplicator.list = Some(Destination::open(Some(path), &input.inputs)?);
            driver.side_files.push(path.display().to_string());
        }
        let identities = [Some(identity), deduplicator.against.as_ref().map(|_| by_moves)];
        Ok(output.write_all(driver, input, Emit { identities, ..Emit::default() }, deduplicator)?.max(exit))
    }
}

/// What a first reading decided.
struct Plan {
    records: Vec<Facts>,
    replaced: Vec<Option<usize>>,
    next: usize,
}

impl Plan {
    /// The digest of the record that is kept in this one's place. Records that cannot be written are never asked about.
    fn replacement(&mut self, source: &Source, number: u64) -> Option<Digest> {
        self.next += 1 + self.records[self.next..]
            .iter()
            .position(|facts| facts.number == number && facts.file == source.name)?;
        self.replaced[self.next - 1].map(|kept| self.records[kept].key)
    }

    fn write(&self, out: Destination) -> Result<Uncommitted> {
        use ColumnType::{Integer, Text};
        let columns = Column::all(&[
            ("file", Text),
            ("record", Integer),
            ("kept_file", Text),
            ("kept_record", Integer),
            ("white", Text),
            ("black", Text),
            ("date", Text),
            ("kept_white", Text),
            ("kept_black", Text),
            ("kept_date", Text),
        ]);
        let mut file = TableFile::new(Table { columns, encoding: Encoding::Csv }, out)?;
        for (dropped, replacement) in self.records.iter().zip(&self.replaced) {
            let Some(kept) = replacement.map(|index| &self.records[index]) else { continue };
            file.push(|row| {
                for record in [dropped, kept] {
                    row.text(Some(&record.file));
                    row.integer(Some(record.number));
                }
                for text in dropped.heading.iter().chain(&kept.heading) {
                    row.text(text.as_deref());
                }
            })?;
        }
        Ok(file.finish()?)
    }
}

#[derive(Default)]
struct Deduplicator {
    plan: Option<Plan>,
    list: Option<Destination>,
    of_other_dates: u64,
    seen: DigestSet,
    against: Option<DigestSet>,
    kept: u64,
    repeated: u64,
    held_elsewhere: u64,
}

impl Retain for Deduplicator {
    #[inline]
    fn keeps(&mut self, source: &Source, segment: &Segment) -> bool {
        let [key, by_moves] = segment.keys;
        let is_held = self.against.as_ref().is_some_and(|keys| keys.get(by_moves).is_some());
        let kept_instead = match &mut self.plan {
            _ if is_held => None,
            Some(plan) => plan.replacement(source, segment.number),
            None if self.seen.insert(key) => None,
            None => self.seen.get(key),
        };
        let is_new = !is_held && kept_instead.is_none();
        self.of_other_dates += u64::from(kept_instead.is_some_and(|kept| dates_differ(kept, key)));
        *match (is_held, is_new) {
            (true, _) => &mut self.held_elsewhere,
            (false, true) => &mut self.kept,
            (false, false) => &mut self.repeated,
        } += 1;
        is_new
    }

    fn conclude(self, reporter: &mut Reporter, output: Uncommitted) -> Result<Uncommitted> {
        let others =
            self.against.as_ref().map(|_| format!(" and {} that --against holds", self.held_elsewhere));
        let (kept, repeated) = (plural(self.kept, "record"), plural(self.repeated, "duplicate"));
        reporter.note(&format!("kept {kept}, dropped {repeated}{}", others.unwrap_or_default()));
        if self.of_other_dates > 0 {
            reporter.note(&format!(
                "{} had another date than the one that was kept; --also Date keeps those apart",
                plural(self.of_other_dates, "duplicate")
            ));
        }
        Ok(match self.plan.zip(self.list) {
            Some((plan, list)) => output.and(plan.write(list)?),
            None => output,
        })
    }
}
