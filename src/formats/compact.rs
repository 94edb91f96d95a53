//! `compact`: a record on each line.

use super::syntax::transcript::{self, Titles};
use super::{Depth, End, Fit, Format, Frame, FrameKind, Reader, Sample, Seams, Writing};
use crate::games::{GameKind, Layout};
use crate::record::{Reading, Record};

pub static FORMAT: Format = Format {
    aliases: &["coords"],
    extension: Some("txt"),
    seams: Seams::Loose,
    writing: Some(Writing {
        layout: Layout::Joined,
        takes_notation: true,
        ..Writing::of(Depth::Transcript, transcript::write)
    }),
    ..Format::text("compact", GameKind::ALL, sniff, |_| Ok(Box::new(Compact::default())))
};

fn sniff(sample: &Sample) -> Fit {
    Fit::Maybe.when(transcript::survey(sample).is_some())
}

#[derive(Clone, Default)]
struct Compact(Titles);

impl Reader for Compact {
    fn fork(&self) -> Box<dyn Reader> {
        Box::new(self.clone())
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let line = end.line(bytes, 0)?;
        if let Some(other) = self.0.frame(bytes, line.text, line.next, end) {
            return other;
        }
        let frame = end.close(FrameKind::Record, bytes, line.next)?;
        self.0.pass_record(frame.len > line.next);
        Some(frame)
    }

    fn parse(&mut self, source: &[u8], reading: Reading, record: &mut Record) {
        transcript::parse(source, reading, record);
    }
}
