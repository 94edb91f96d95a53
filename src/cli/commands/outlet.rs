//! Where the records of `convert`, `filter` and `dedupe` go.

use anyhow::{Result, ensure};

use crate::cli::args::Writing;
use crate::cli::driver::{Driver, Feed};
use crate::cli::exit::Exit;
use crate::cli::report::Reporter;
use crate::export::{LossCounts, Target};
use crate::jobs::{Emit, Entry, Form, Identity};
use crate::output::{Copies, Destination, Directory, Inputs, Lossy, Mixing, Records};
use crate::text::plural;

pub enum Outlet {
    Copies(Copies),
    File(Records, Target),
    Directory(Box<Directory>, Target),
}

impl Outlet {
    pub fn file(writing: &Writing, target: Target, lossy: Lossy, inputs: &Inputs) -> Result<Outlet> {
        Ok(Outlet::File(Records::new(Destination::open(writing.path(), inputs)?, &target, lossy)?, target))
    }

    /// Copies the source text, unless `--to` or the output's extension asks for another format.
    pub fn copying(writing: &Writing, feed: &mut Feed) -> Result<Outlet> {
        let implied = || {
            let format = writing
                .implied()
                .filter(|format| format.extension != Some("txt") && format.writing.is_some())?;
            (format.is_binary() || feed.first_format()?.name != format.name).then_some(format)
        };
        if let Some(format) = writing.to.or_else(implied) {
            return Outlet::file(writing, writing.target(format)?, Lossy::Count, &feed.inputs);
        }
        ensure!(
            !writing.has_format_options(),
            "without --to the records are copied as they are, so --notation and --tags do not apply"
        );
        let out = Destination::open(writing.path(), &feed.inputs)?;
        Ok(Outlet::Copies(Copies::new(out, Mixing::Refuse("say what to write with --to FORMAT"))))
    }

    /// Runs the driver to its end, writing the selected records that `keeper` agrees to.
    pub fn drain(
        mut self,
        mut driver: Driver,
        feed: Feed,
        identities: [Option<Identity>; 2],
        mut keeper: impl Keeper,
    ) -> Result<Exit> {
        let form = match &self {
            Outlet::Copies(_) => Form::Copy,
            Outlet::File(_, target) | Outlet::Directory(_, target) => Form::Write(target.clone()),
        };
        let (inputs, mut losses) = (feed.inputs.clone(), LossCounts::default());
        driver.run(feed, &Emit { form, identities }, |emitted| {
            // Deciding on a whole batch at once lets the waits for a large set's memory overlap.
            let mut kept =
                Vec::from_iter(emitted.entries().map(|(entry, _)| keeper.keeps(entry))).into_iter();
            let mut keeps_next = || kept.next() == Some(true);
            if let Outlet::Copies(copies) = &mut self {
                return copies.push_all(&emitted, keeps_next);
            }
            for (source, entries) in emitted.by_source() {
                for (entry, bytes) in entries.filter(|_| keeps_next()) {
                    let file = match &mut self {
                        Outlet::File(file, _) => file,
                        Outlet::Directory(directory, _) => directory.file_for(source, entry.number)?,
                        Outlet::Copies(_) => continue,
                    };
                    file.push(bytes, entry.losses, &mut losses, || {
                        format!("record {} in {}", entry.number, source.name)
                    })?;
                }
            }
            Ok(())
        })?;
        driver.finish(|reporter| {
            let (ready, target) = match self {
                Outlet::Copies(copies) => (copies.finish()?, None),
                Outlet::File(file, target) => (file.finish(&inputs, &mut losses)?, Some(target)),
                Outlet::Directory(directory, target) => (directory.finish()?, Some(target)),
            };
            target.inspect(|target| note_losses(target, losses, reporter));
            keeper.conclude(reporter);
            Ok(ready)
        })
    }
}

/// Decides, in input order, which of the selected records are written.
pub trait Keeper {
    fn keeps(&mut self, _entry: &Entry) -> bool {
        true
    }

    fn conclude(&self, _reporter: &mut Reporter) {}
}

pub struct KeepAll;

impl Keeper for KeepAll {}

fn note_losses(target: &Target, losses: LossCounts, reporter: &mut Reporter) {
    for (loss, records) in losses.iter() {
        reporter.note(&format!(
            "{} has no room for {} of {}",
            target.format.name,
            loss.phrase(),
            plural(records, "record")
        ));
    }
}
