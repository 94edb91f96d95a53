//! Rewriting or copying records: the job of `convert`, `filter` and `dedupe`.

use std::sync::Arc;

use super::arrange::Arrangement;
use super::edits::Edits;
use super::identity::Identity;
use crate::formats::{FrameKind, Losses};
use crate::games::Game;
use crate::model::Detail;
use crate::read::{CHUNK_BYTES, RecordRef, Source};
use crate::replay::RecordMut;
use crate::run::Job;
use crate::search::Searchers;
use crate::write::{EncodeState, Encoded, Target};

#[derive(Default)]
pub enum Form {
    /// The source text.
    #[default]
    Copy,
    Write(Target),
}

#[derive(Default)]
pub struct Emit {
    pub form: Form,
    /// These two apply only where records are written, not copied.
    pub edits: Option<Edits>,
    pub arrangement: Arrangement,
    /// The identities to compute digests for, if duplicates are to be dropped.
    pub identities: [Option<Identity>; 2],
}

impl Job for Emit {
    type State = (EncodeState, Vec<u8>, Searchers);
    type Output = Encoded;

    fn detail(&self) -> Detail {
        match (&self.form, &self.identities) {
            (Form::Write(_), _) => Detail::Full,
            (Form::Copy, [None, None]) => Detail::Moves,
            (Form::Copy, _) => Detail::Tags,
        }
    }

    /// A record that is solved takes long enough to be a batch.
    fn batch_bytes(&self) -> usize {
        if self.edits.as_ref().is_some_and(|edits| edits.theoretical.is_some()) { 2 } else { CHUNK_BYTES }
    }

    fn take_notes(&self, data: &mut Encoded) -> Vec<String> {
        std::mem::take(&mut data.notes)
    }

    fn begin_chunk(&self, source: &Arc<Source>, size_hint: usize, data: &mut Encoded) {
        // Another format can be several times longer. A buffer that grows in steps is handed back to the system
        // after each batch, and getting its pages again takes a fifth of the time.
        let growth = if matches!(self.form, Form::Write(_)) { 7 * size_hint.min(CHUNK_BYTES) } else { 0 };
        data.bytes.reserve(size_hint + growth);
        data.enter(source);
    }

    #[inline]
    fn process<G: Game>(
        &self,
        (encode_state, scratch, searchers): &mut Self::State,
        record: &RecordRef<G>,
        data: &mut Encoded,
    ) -> Result<(), String> {
        let losses = match &self.form {
            Form::Copy => {
                data.bytes.extend_from_slice(record.place.text);
                Losses::default()
            }
            Form::Write(target) => {
                let mut edited = self
                    .edits
                    .as_ref()
                    .map(|edits| (edits, record.view.parsed.clone(), record.replay.clone()));
                let (mut view, mut replay) = (record.view, record.replay);
                if let Some((edits, parsed, own)) = &mut edited {
                    let fixed = edits.apply(
                        &mut RecordMut { source: record.place.text, parsed, replay: own },
                        record.place,
                        searchers,
                        &mut data.notes,
                    );
                    data.fixed
                        .iter_mut()
                        .zip(fixed)
                        .for_each(|(count, is_fixed)| *count += u64::from(is_fixed));
                    (view, replay) = (parsed.view(record.place.text), own);
                }
                let losses = target.write(view, replay, encode_state, &mut data.bytes)?;
                if !self.arrangement.is_empty() {
                    data.sort_keys.push(self.arrangement.keys(&RecordRef {
                        place: record.place,
                        view,
                        replay,
                    }));
                }
                data.lost_tags.extend_from_slice(encode_state.take_lost_tags());
                losses
            }
        };
        let keys = self
            .identities
            .each_ref()
            .map(|identity| identity.as_ref().map_or(0, |identity| identity.digest(record, scratch)));
        let segment = data.close(FrameKind::Record, record.place.number);
        (segment.losses, segment.keys) = (losses, keys);
        Ok(())
    }
}
