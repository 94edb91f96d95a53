//! The output of one batch, held until it can be written in input order.

use std::ops::Range;
use std::sync::Arc;

use crate::formats::{FrameKind, Losses};
use crate::read::{Place, Source};

/// The bytes of a batch's records and other frames, cut into a [`Segment`] for each.
#[derive(Default)]
pub struct Encoded {
    pub bytes: Vec<u8>,
    segments: Vec<Segment>,
    sources: Vec<SourceStart>,
}

/// One record or other frame in an [`Encoded`].
#[derive(Clone, Copy)]
pub struct Segment {
    /// The offset at which its bytes end. They begin where those of the segment before end.
    end: usize,
    pub kind: FrameKind,
    pub number: u64,
    pub losses: Losses,
    /// The text that replaces the blanks before the segment, if it is the rest of a split record.
    pub joint: Option<&'static str>,
}

/// The place in an [`Encoded`] at which the segments of one file begin.
struct SourceStart {
    source: Arc<Source>,
    first_segment: usize,
}

/// A record on its way to a file.
pub struct EncodedRecord<'a> {
    pub source: &'a Arc<Source>,
    pub number: u64,
    pub bytes: &'a [u8],
    pub losses: Losses,
}

impl Encoded {
    /// Says that the next segments come from this file.
    pub fn enter(&mut self, source: &Arc<Source>) {
        if !self.sources.last().is_some_and(|last| Arc::ptr_eq(&last.source, source)) {
            self.sources.push(SourceStart { source: source.clone(), first_segment: self.segments.len() });
        }
    }

    /// Makes a segment of the bytes that were added since the last one.
    #[inline]
    pub fn close(&mut self, kind: FrameKind, number: u64) -> &mut Segment {
        let index = self.segments.len();
        let end = self.bytes.len();
        self.segments.push(Segment { end, kind, number, losses: Losses::default(), joint: None });
        &mut self.segments[index]
    }

    /// Makes a segment of a frame's source text.
    #[inline]
    pub fn copy(&mut self, kind: FrameKind, place: Place) -> &mut Segment {
        self.bytes.extend_from_slice(place.text);
        self.close(kind, place.number)
    }

    pub fn segment_count(&self) -> usize {
        self.segments.len()
    }

    /// Returns each segment with its bytes.
    pub fn segments(&self) -> impl Iterator<Item = (&Segment, &[u8])> {
        self.segments_in(0..self.segments.len())
    }

    /// Returns each file that was entered, with the segments that came from it.
    pub fn by_source(&self) -> impl Iterator<Item = (&Arc<Source>, impl Iterator<Item = (&Segment, &[u8])>)> {
        self.sources.iter().enumerate().map(|(index, start)| {
            let end = self.sources.get(index + 1).map_or(self.segments.len(), |next| next.first_segment);
            (&start.source, self.segments_in(start.first_segment..end))
        })
    }

    /// Returns each segment of a batch that holds only records, with the file that it came from.
    pub fn records(&self) -> impl Iterator<Item = EncodedRecord<'_>> {
        self.by_source().flat_map(|(source, segments)| {
            segments.map(move |(&Segment { number, losses, .. }, bytes)| EncodedRecord {
                source,
                number,
                bytes,
                losses,
            })
        })
    }

    fn segments_in(&self, indexes: Range<usize>) -> impl Iterator<Item = (&Segment, &[u8])> {
        let mut start = self.segments[..indexes.start].last().map_or(0, |before| before.end);
        self.segments[indexes].iter().map(move |segment| {
            let bytes = &self.bytes[start..segment.end];
            start = segment.end;
            (segment, bytes)
        })
    }
}
