//! The half of a job that runs on the workers.

use std::sync::Arc;

use super::tally::Report;
use crate::formats::FrameKind;
use crate::games::Game;
use crate::input::{CHUNK_BYTES, Source};
use crate::judge::{Judged, Place};
use crate::record::Detail;

pub trait Job: Sync {
    /// What a batch yields.
    type Harvest: Default + Send + 'static;

    fn detail(&self) -> Detail;

    /// How much input goes into a batch. A job whose output is far larger asks for less.
    fn batch_bytes(&self) -> usize {
        CHUNK_BYTES
    }

    /// Called before each chunk.
    fn enter(&self, _source: &Arc<Source>, _harvest: &mut Self::Harvest) {}

    /// Takes a valid record that is selected. An error says why it is unsupported after all.
    fn take<G: Game>(&self, judged: &Judged<G>, harvest: &mut Self::Harvest) -> Result<(), String>;

    /// Sees a record that is not valid, and says whether it has been made so. Whatever it adds to
    /// `reports` is shown after the record's error, or in place of it.
    fn mend<G: Game>(
        &self,
        _judged: &Judged<G>,
        _harvest: &mut Self::Harvest,
        _reports: &mut Vec<Report>,
    ) -> bool {
        false
    }

    /// Sees a frame that is not the start of a record.
    fn other(&self, _kind: FrameKind, _place: Place, _harvest: &mut Self::Harvest) {}
}

/// Judging alone.
pub struct Validate;

impl Job for Validate {
    type Harvest = ();

    fn detail(&self) -> Detail {
        Detail::Moves
    }

    #[inline]
    fn take<G: Game>(&self, _: &Judged<G>, (): &mut ()) -> Result<(), String> {
        Ok(())
    }
}
