//! `kifu dedupe`.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;

use super::record_output::{RecordOutput, Retain};
use crate::cli::args::{GlobalArgs, InputArgs, OutputArgs};
use crate::cli::driver::{Driver, OpenInputs};
use crate::cli::exit::Exit;
use crate::cli::report::Reporter;
use crate::ops::emit::Emit;
use crate::ops::identity::{DigestSet, Identity, Orientation, PlayerMatch};
use crate::read::{CHUNK_BYTES, Source};
use crate::text::plural;
use crate::write::Segment;
use crate::write::files::Uncommitted;

/// Keep the first of each set of records with the same start, moves and players
#[derive(Args)]
#[command(after_help = "\
Examples:
  kifu dedupe games.pgn -o unique.pgn
  kifu dedupe train.txt --moves-only --symmetry --against test.txt -o clean.txt")]
pub struct Dedupe {
    /// Ignore the players
    #[arg(long)]
    moves_only: bool,

    /// Count Othello games that differ only by a symmetry of the start as the same
    #[arg(long)]
    symmetry: bool,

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
    pub fn run(self, global: GlobalArgs) -> Result<Exit> {
        let orientation = if self.symmetry { Orientation::Ignored } else { Orientation::Compared };
        let by_moves = Identity { players: PlayerMatch::Ignored, orientation };
        let identity = Identity {
            players: if self.moves_only { PlayerMatch::Ignored } else { PlayerMatch::Compared },
            orientation,
        };
        let mut input = OpenInputs::open(&self.sources, CHUNK_BYTES);
        input.inputs.inputs.extend(self.against.iter().cloned());
        let output = RecordOutput::copying(&self.writing, &mut input)?;

        let (mut deduplicator, mut exit) = (Deduplicator::default(), Exit::Good);
        if !self.against.is_empty() {
            // The other collection is its own files, in whatever formats they are.
            let others = InputArgs {
                paths: self.against.clone(),
                moves: None,
                detection: self.sources.detection.without_format(),
            };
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
        let identities = [Some(identity), deduplicator.against.as_ref().map(|_| by_moves)];
        Ok(output.write_all(driver, input, Emit { identities, ..Emit::default() }, deduplicator)?.max(exit))
    }
}

#[derive(Default)]
struct Deduplicator {
    seen: DigestSet,
    against: Option<DigestSet>,
    kept: u64,
    repeated: u64,
    held_elsewhere: u64,
}

impl Retain for Deduplicator {
    #[inline]
    fn keeps(&mut self, _: &Source, segment: &Segment) -> bool {
        let [key, by_moves] = segment.keys;
        let is_held = self.against.as_ref().is_some_and(|keys| keys.contains(by_moves));
        let is_new = !is_held && self.seen.insert(key);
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
        Ok(output)
    }
}
