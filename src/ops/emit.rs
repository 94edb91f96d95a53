//! Rewriting or copying records: the job of `convert`, `filter` and `dedupe`.

use std::sync::Arc;

use super::edits::Edits;
use super::identity::{Digest, Identity};
use crate::formats::{FrameKind, Losses};
use crate::games::Game;
use crate::model::Detail;
use crate::read::{RecordRef, Source};
use crate::replay::RecordMut;
use crate::run::Job;
use crate::search::Tools;
use crate::write::{EncodeState, Encoded, Target};

pub enum Form {
    /// The source text.
    Copy,
    Write(Target),
}

pub struct Emit {
    pub form: Form,
    /// They apply only where records are written, not copied.
    pub edits: Edits,
    /// The identities to compute digests for, if duplicates are to be dropped.
    pub identities: [Option<Identity>; 2],
}

impl Job for Emit {
    type State = (EncodeState, Vec<u8>, Tools);
    type Output = Encoded;

    fn detail(&self) -> Detail {
        match (&self.form, self.identities) {
            (Form::Write(_), _) => Detail::Full,
            (Form::Copy, [None, None]) => Detail::Moves,
            (Form::Copy, _) => Detail::Tags,
        }
    }

    fn take_notes(&self, data: &mut Encoded) -> Vec<String> {
        std::mem::take(&mut data.notes)
    }

    fn begin_chunk(&self, source: &Arc<Source>, size_hint: usize, data: &mut Encoded) {
        data.bytes.reserve(size_hint);
        data.enter(source);
    }

    #[inline]
    fn process<G: Game>(
        &self,
        (encode_state, scratch, tools): &mut Self::State,
        record: &RecordRef<G>,
        data: &mut Encoded,
    ) -> Result<(), String> {
        let losses = match &self.form {
            Form::Copy => {
                data.bytes.extend_from_slice(record.place.text);
                Losses::default()
            }
            Form::Write(target) => {
                let losses = if self.edits.is_empty() {
                    target.write(record.view, record.replay, encode_state, &mut data.bytes)?
                } else {
                    let (mut parsed, mut replay) = (record.view.parsed.clone(), record.replay.clone());
                    let mut copy =
                        RecordMut { source: record.place.text, parsed: &mut parsed, replay: &mut replay };
                    self.edits.apply(&mut copy, record.place, tools, &mut data.notes);
                    target.write(copy.view(), copy.replay, encode_state, &mut data.bytes)?
                };
                data.lost_tags.extend_from_slice(encode_state.take_lost_tags());
                losses
            }
        };
        let keys =
            self.identities.map(|identity| identity.map_or(0, |identity| identity.key(record, scratch)));
        let segment = data.close(FrameKind::Record, record.place.number);
        (segment.losses, segment.keys) = (losses, keys);
        Ok(())
    }
}

/// Computes only the digests, for a collection that others are compared against.
impl Job for Identity {
    type State = Vec<u8>;
    type Output = Vec<Digest>;

    fn detail(&self) -> Detail {
        Detail::Tags
    }

    fn process<G: Game>(
        &self,
        scratch: &mut Vec<u8>,
        record: &RecordRef<G>,
        keys: &mut Vec<Digest>,
    ) -> Result<(), String> {
        keys.push(self.key(record, scratch));
        Ok(())
    }
}
