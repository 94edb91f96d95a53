//! Where the records of `convert`, `filter` and `dedupe` go.

use anyhow::{Result, ensure};

use crate::cli::args::OutputArgs;
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::report::Reporter;
use crate::ops::arrange::Arrangement;
use crate::ops::emit::{Emit, Form};
use crate::read::Source;
use crate::text::plural;
use crate::write::files::{
    Copies, Destination, Directory, Lossy, Mixing, Naming, Outgoing, OutputError, PathGuard, RecordFile,
    Spool, Uncommitted, format_of,
};
use crate::write::{LossCounts, Segment, Target};

pub enum RecordOutput {
    Copies(Copies),
    File(RecordFile, Target),
    /// With no naming, the files are named after the inputs.
    Directory(Box<Directory>, Target, Option<Naming>),
}

impl RecordOutput {
    pub fn file(
        writing: &OutputArgs,
        target: Target,
        lossy: Lossy,
        inputs: &PathGuard,
    ) -> Result<RecordOutput> {
        Ok(RecordOutput::File(
            RecordFile::new(Destination::open(writing.path(), inputs)?, &target, lossy)?,
            target,
        ))
    }

    /// Copies the source text, unless `--to` or the output's extension asks for another format.
    pub fn copying(writing: &OutputArgs, input: &mut OpenInputs) -> Result<RecordOutput> {
        let names_a_format = format_of::<()>(writing.path(), &[]).is_err();
        let own = names_a_format.then(|| input.units.first_source().map(|source| source.format)).flatten();
        let is_own =
            own.is_some_and(|own| !own.is_binary() && format_of(writing.path(), &[(own.name, ())]).is_ok());
        let is_copy = writing.to.is_none() && (is_own || own.is_none());
        if let Some(format) = if is_copy { None } else { writing.format()? } {
            return RecordOutput::file(writing, writing.target(format)?, Lossy::Count, &input.inputs);
        }
        ensure!(
            !writing.has_format_options(),
            "without --to the records are copied as they are, so --notation and --tags do not apply"
        );
        let out = Destination::open(writing.path(), &input.inputs)?;
        Ok(RecordOutput::Copies(Copies::new(
            out,
            Mixing::Refuse("say what to write with --to FORMAT"),
            &input.inputs,
        )))
    }

    fn push(&mut self, record: Outgoing, key: &[u8], losses: &mut LossCounts) -> Result<(), OutputError> {
        let file = match self {
            RecordOutput::File(file, _) => file,
            RecordOutput::Directory(directory, _, None) => {
                directory.file_for(record.source, record.number)?
            }
            RecordOutput::Directory(directory, _, Some(naming)) => {
                directory.file_named(&naming.next(Arrangement::label(key)), record.source)?
            }
            RecordOutput::Copies(_) => return Ok(()),
        };
        file.push(record.bytes, record.losses, losses, || {
            format!("record {} in {}", record.number, record.source.name)
        })
    }

    /// Runs the driver to its end, writing the selected records that `retain` agrees to. The job gets its form here.
    pub fn write_all(
        mut self,
        mut driver: Driver,
        input: OpenInputs,
        mut job: Emit,
        mut retain: impl Retain,
    ) -> Result<Exit> {
        if let RecordOutput::File(_, target) | RecordOutput::Directory(_, target, _) = &self {
            job.form = Form::Write(target.clone());
        }
        let (inputs, mut losses, mut fixed) = (input.inputs.clone(), LossCounts::default(), [0; 2]);
        let mut spool = (!job.arrangement.is_empty()).then(Spool::new).transpose()?;
        driver.run(input, &job, |encoded| {
            losses.tags.add_all(&encoded.lost_tags);
            fixed.iter_mut().zip(encoded.fixed).for_each(|(count, more)| *count += more);
            // Deciding on a whole batch in one loop lets the cache misses in a large hash set overlap.
            let mut kept = Vec::new();
            for (source, segments) in encoded.by_source() {
                kept.extend(segments.map(|(segment, _)| retain.keeps(source, segment)));
            }
            let (mut kept, mut keys) = (kept.into_iter(), encoded.sort_keys.iter());
            let mut keeps_next = || kept.next() == Some(true);
            if let RecordOutput::Copies(copies) = &mut self {
                return Ok(copies.push_all(&encoded, keeps_next)?);
            }
            for (source, segments) in encoded.by_source() {
                for ((segment, bytes), keys) in
                    segments.map(|segment| (segment, keys.next())).filter(|_| keeps_next())
                {
                    let record = Outgoing { source, number: segment.number, bytes, losses: segment.losses };
                    match spool.as_mut().zip(keys) {
                        Some((spool, keys)) => spool.push(record, keys)?,
                        None => self.push(record, &[], &mut losses)?,
                    }
                }
            }
            Ok(())
        })?;
        driver.finish(|reporter| {
            if let Some(spool) = spool {
                spool.drain(|record, key| self.push(record, key, &mut losses))?;
            }
            for &fix in job.edits.iter().flat_map(|edits| &edits.fixes) {
                reporter.note(&format!(
                    "corrected the {} of {}",
                    ["result", "dates"][fix as usize],
                    plural(fixed[fix as usize], "record")
                ));
            }
            let (uncommitted, target) = match self {
                RecordOutput::Copies(copies) => (copies.finish()?, None),
                RecordOutput::File(file, target) => (file.finish(&inputs, &mut losses)?, Some(target)),
                RecordOutput::Directory(directory, target, _) => {
                    (directory.finish(&mut losses.notes)?, Some(target))
                }
            };
            for note in target.iter().flat_map(|target| losses.describe(target.format)) {
                reporter.note(&note);
            }
            retain.conclude(reporter, uncommitted)
        })
    }
}

/// Decides, in input order, which of the selected records are written.
pub trait Retain: Sized {
    fn keeps(&mut self, _source: &Source, _segment: &Segment) -> bool {
        true
    }

    /// Says what was done, and adds any output of its own.
    fn conclude(self, _reporter: &mut Reporter, output: Uncommitted) -> Result<Uncommitted> {
        Ok(output)
    }
}

pub struct KeepAll;

impl Retain for KeepAll {}
