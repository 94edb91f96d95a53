//! Records on their way out, rewritten or copied: the job of `convert`, `filter` and `dedupe`.

use std::sync::Arc;

use super::identity::{Identity, Key};
use super::job::Job;
use crate::export::{Buffers, Target};
use crate::formats::{FrameKind, Losses};
use crate::games::Game;
use crate::input::Source;
use crate::judge::{Judged, Place};
use crate::record::Detail;

pub enum Form {
    /// The source text.
    Copy,
    Write(Target),
}

pub struct Emit {
    pub form: Form,
    /// What to work out the keys of a record by, for whoever drops duplicates.
    pub identities: [Option<Identity>; 2],
}

/// One piece of output.
#[derive(Clone, Copy)]
pub struct Entry {
    end: usize,
    pub kind: FrameKind,
    pub number: u64,
    pub losses: Losses,
    pub keys: [Key; 2],
    /// What takes the place of the blanks before it, where it is the rest of a split record.
    pub joint: Option<&'static str>,
}

#[derive(Default)]
pub struct Emitted {
    pub(super) bytes: Vec<u8>,
    entries: Vec<Entry>,
    /// Each source, with the index of its first entry.
    sources: Vec<(Arc<Source>, usize)>,
    pub(super) buffers: Buffers,
    pub(super) scratch: Vec<u8>,
}

impl Emitted {
    pub(super) fn enter(&mut self, source: &Arc<Source>) {
        if !self.sources.last().is_some_and(|(last, _)| Arc::ptr_eq(last, source)) {
            self.sources.push((source.clone(), self.entries.len()));
        }
    }

    /// Makes an entry of the bytes that were added since the last.
    #[inline]
    pub(super) fn close(&mut self, kind: FrameKind, number: u64) -> &mut Entry {
        let end = self.bytes.len();
        self.entries.push(Entry { end, kind, number, losses: Losses::default(), keys: [0; 2], joint: None });
        let last = self.entries.len() - 1;
        &mut self.entries[last]
    }

    #[inline]
    pub(super) fn copy(&mut self, kind: FrameKind, place: Place) -> &mut Entry {
        self.bytes.extend_from_slice(place.text);
        self.close(kind, place.number)
    }

    /// The entries from `first` up to `last`, each with its bytes.
    fn between(&self, first: usize, last: usize) -> impl Iterator<Item = (&Entry, &[u8])> {
        let mut start = first.checked_sub(1).map_or(0, |before| self.entries[before].end);
        self.entries[first..last]
            .iter()
            .map(move |entry| (entry, &self.bytes[std::mem::replace(&mut start, entry.end)..entry.end]))
    }

    pub fn entries(&self) -> impl Iterator<Item = (&Entry, &[u8])> {
        self.between(0, self.entries.len())
    }

    pub fn by_source(&self) -> impl Iterator<Item = (&Arc<Source>, impl Iterator<Item = (&Entry, &[u8])>)> {
        let ends = self.sources.iter().skip(1).map(|&(_, first)| first).chain([self.entries.len()]);
        self.sources.iter().zip(ends).map(|((source, first), last)| (source, self.between(*first, last)))
    }
}

impl Job for Emit {
    type Harvest = Emitted;

    fn detail(&self) -> Detail {
        match (&self.form, self.identities) {
            (Form::Write(_), _) => Detail::Full,
            (Form::Copy, [None, None]) => Detail::Moves,
            (Form::Copy, _) => Detail::Tags,
        }
    }

    fn enter(&self, source: &Arc<Source>, harvest: &mut Emitted) {
        if harvest.sources.is_empty() {
            harvest.bytes.reserve(self.batch_bytes());
        }
        harvest.enter(source);
    }

    #[inline]
    fn take<G: Game>(&self, judged: &Judged<G>, harvest: &mut Emitted) -> Result<(), String> {
        let losses = match &self.form {
            Form::Copy => {
                harvest.bytes.extend_from_slice(judged.place.text);
                Losses::default()
            }
            Form::Write(target) => {
                target.write(judged.view, judged.played, &mut harvest.buffers, &mut harvest.bytes)?
            }
        };
        let keys = self
            .identities
            .map(|identity| identity.map_or(0, |identity| identity.key(judged, &mut harvest.scratch)));
        let entry = harvest.close(FrameKind::Record, judged.place.number);
        (entry.losses, entry.keys) = (losses, keys);
        Ok(())
    }
}

/// Keys alone, of a collection that is only compared against.
impl Job for Identity {
    type Harvest = (Vec<Key>, Vec<u8>);

    fn detail(&self) -> Detail {
        Detail::Tags
    }

    fn take<G: Game>(&self, judged: &Judged<G>, (keys, scratch): &mut Self::Harvest) -> Result<(), String> {
        keys.push(self.key(judged, scratch));
        Ok(())
    }
}
