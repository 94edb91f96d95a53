//! Records that are encoded and written on one thread, for the commands that make few of them.

use super::destination::{Destination, Uncommitted};
use super::error::Result;
use super::guard::PathGuard;
use super::records::{Lossy, RecordFile};
use crate::games::Game;
use crate::model::View;
use crate::replay::Replay;
use crate::write::{EncodeState, LossCounts, Target};

pub struct RecordWriter {
    file: RecordFile,
    target: Target,
    state: EncodeState,
    losses: LossCounts,
}

/// What became of a record that was given to a [`RecordWriter`].
#[must_use]
pub enum Written {
    Yes,
    /// The format cannot hold the record, for this reason. Later records can still be written.
    No(String),
}

impl RecordWriter {
    pub fn new(out: Destination, target: Target) -> Result<RecordWriter> {
        let file = RecordFile::new(out, &target, Lossy::Count)?;
        Ok(RecordWriter { file, target, state: EncodeState::default(), losses: LossCounts::default() })
    }

    pub fn write<G: Game>(&mut self, view: View, replay: &Replay<G>) -> Result<Written> {
        let mut bytes = Vec::new();
        let encoded = self.target.write(view, replay, &mut self.state, &mut bytes);
        self.losses.tags.add_all(self.state.take_lost_tags());
        match encoded {
            Ok(losses) => self.file.push(&bytes, losses, &mut self.losses, String::new)?,
            Err(reason) => return Ok(Written::No(reason)),
        }
        Ok(Written::Yes)
    }

    /// Completes the file, and returns it with the notes on what its format could not hold.
    pub fn finish(mut self, inputs: &PathGuard) -> Result<(Uncommitted, Vec<String>)> {
        let uncommitted = self.file.finish(inputs, &mut self.losses)?;
        Ok((uncommitted, self.losses.describe(self.target.format)))
    }
}
