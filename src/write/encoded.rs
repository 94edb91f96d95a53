//! The output of one batch, held until it can be written in input order.

use std::sync::Arc;

use crate::formats::{FrameKind, Losses};
use crate::read::{Place, Source};

/// One record, row or other frame in an [`Encoded`].
#[derive(Clone, Copy)]
pub struct Segment {
    end: usize,
    pub kind: FrameKind,
    pub number: u64,
    pub losses: Losses,
    pub keys: [u128; 2],
    /// What takes the place of the blanks before it, where it is the rest of a split record.
    pub joint: Option<&'static str>,
}

#[derive(Default)]
pub struct Encoded {
    pub bytes: Vec<u8>,
    /// The tags that a worker lost for the first time in this batch.
    pub lost_tags: Vec<String>,
    /// What the user should be told about these records.
    pub notes: Vec<String>,
    /// Where records are sorted: the keys of each.
    pub sort_keys: Vec<Vec<Vec<u8>>>,
    /// The records whose result was corrected, and those whose dates were.
    pub fixed: [u64; 2],
    segments: Vec<Segment>,
    /// Each source, with the index of its first entry.
    sources: Vec<(Arc<Source>, usize)>,
}

impl Encoded {
    pub fn enter(&mut self, source: &Arc<Source>) {
        if !self.sources.last().is_some_and(|(last, _)| Arc::ptr_eq(last, source)) {
            self.sources.push((source.clone(), self.segments.len()));
        }
    }

    /// Makes an entry of the bytes that were added since the last.
    #[inline]
    pub fn close(&mut self, kind: FrameKind, number: u64) -> &mut Segment {
        let end = self.bytes.len();
        self.segments.push(Segment {
            end,
            kind,
            number,
            losses: Losses::default(),
            keys: [0; 2],
            joint: None,
        });
        let last = self.segments.len() - 1;
        &mut self.segments[last]
    }

    #[inline]
    pub fn copy(&mut self, kind: FrameKind, place: Place) -> &mut Segment {
        self.bytes.extend_from_slice(place.text);
        self.close(kind, place.number)
    }

    /// The entries from `first` up to `last`, each with its bytes.
    fn between(&self, first: usize, last: usize) -> impl Iterator<Item = (&Segment, &[u8])> {
        let mut start = first.checked_sub(1).map_or(0, |before| self.segments[before].end);
        self.segments[first..last].iter().map(move |segment| {
            (segment, &self.bytes[std::mem::replace(&mut start, segment.end)..segment.end])
        })
    }

    pub fn segments(&self) -> impl Iterator<Item = (&Segment, &[u8])> {
        self.between(0, self.segments.len())
    }

    pub fn by_source(&self) -> impl Iterator<Item = (&Arc<Source>, impl Iterator<Item = (&Segment, &[u8])>)> {
        let ends = self.sources.iter().skip(1).map(|&(_, first)| first).chain([self.segments.len()]);
        self.sources.iter().zip(ends).map(|((source, first), last)| (source, self.between(*first, last)))
    }
}
