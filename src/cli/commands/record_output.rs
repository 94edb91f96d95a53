//! Where the records of `convert`, `filter` and `dedupe` go.

use anyhow::{Result, ensure};

use crate::cli::args::OutputArgs;
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::report::Reporter;
use crate::ops::edits::Edits;
use crate::ops::emit::{Emit, Form};
use crate::ops::identity::Identity;
use crate::text::plural;
use crate::write::files::{Copies, Destination, Directory, Lossy, Mixing, PathGuard, RecordFile, format_of};
use crate::write::{LossCounts, Segment, Target};

pub enum RecordOutput {
    Copies(Copies),
    File(RecordFile, Target),
    Directory(Box<Directory>, Target),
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
        let own = names_a_format.then(|| input.units.first_format()).flatten();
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

    /// Runs the driver to its end, writing the selected records that `retain` agrees to.
    pub fn write_all(
        mut self,
        mut driver: Driver,
        input: OpenInputs,
        edits: Edits,
        identities: [Option<Identity>; 2],
        mut retain: impl Retain,
    ) -> Result<Exit> {
        let form = match &self {
            RecordOutput::Copies(_) => Form::Copy,
            RecordOutput::File(_, target) | RecordOutput::Directory(_, target) => Form::Write(target.clone()),
        };
        let (inputs, mut losses) = (input.inputs.clone(), LossCounts::default());
        driver.run(input, &Emit { form, edits, identities }, |encoded| {
            encoded.lost_tags.iter().for_each(|name| losses.tags.add(name.as_bytes()));
            // Deciding on a whole batch in one loop lets the cache misses in a large hash set overlap.
            let mut kept =
                Vec::from_iter(encoded.segments().map(|(segment, _)| retain.keeps(segment))).into_iter();
            let mut keeps_next = || kept.next() == Some(true);
            if let RecordOutput::Copies(copies) = &mut self {
                return copies.push_all(&encoded, keeps_next);
            }
            for (source, segments) in encoded.by_source() {
                for (segment, bytes) in segments.filter(|_| keeps_next()) {
                    let file = match &mut self {
                        RecordOutput::File(file, _) => file,
                        RecordOutput::Directory(directory, _) => {
                            directory.file_for(source, segment.number)?
                        }
                        RecordOutput::Copies(_) => continue,
                    };
                    file.push(bytes, segment.losses, &mut losses, || {
                        format!("record {} in {}", segment.number, source.name)
                    })?;
                }
            }
            Ok(())
        })?;
        driver.finish(|reporter| {
            let (uncommitted, target) = match self {
                RecordOutput::Copies(copies) => (copies.finish()?, None),
                RecordOutput::File(file, target) => (file.finish(&inputs, &mut losses)?, Some(target)),
                RecordOutput::Directory(directory, target) => {
                    (directory.finish(&mut losses.notes)?, Some(target))
                }
            };
            target.inspect(|target| note_losses(target, &losses, reporter));
            retain.conclude(reporter);
            Ok(uncommitted)
        })
    }
}

/// Decides, in input order, which of the selected records are written.
pub trait Retain {
    fn keeps(&mut self, _entry: &Segment) -> bool {
        true
    }

    fn conclude(&self, _reporter: &mut Reporter) {}
}

pub struct KeepAll;

impl Retain for KeepAll {}

pub fn note_losses(target: &Target, losses: &LossCounts, reporter: &mut Reporter) {
    losses.notes.iter().for_each(|note| reporter.note(note));
    for (loss, records) in losses.iter() {
        reporter.note(&format!(
            "{} has no room for {} of {}",
            target.format.name,
            loss.phrase(&losses.tags.0),
            plural(records, "record")
        ));
    }
}
