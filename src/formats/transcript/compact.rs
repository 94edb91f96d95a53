//! `compact`: a record on each line.

use crate::formats::syntax::transcript::{self, Titles, TranscriptEncoder};
use crate::formats::{Boundaries, Confidence, Depth, End, Format, Frame, FrameKind, Parser, Sample, Writing};
use crate::games::{GameKind, Layout};
use crate::model::{ParseOptions, ParsedRecord};

pub static FORMAT: Format = Format {
    aliases: &["coords"],
    extension: Some("txt"),
    boundaries: Boundaries::Whitespace,
    writing: Some(Writing {
        layout: Layout::Joined,
        takes_notation: true,
        ..Writing::by::<TranscriptEncoder>(Depth::Transcript)
    }),
    ..Format::text("compact", GameKind::STANDARD, sniff, |_| Ok(Box::new(Compact::default())))
};

fn sniff(sample: &Sample) -> Confidence {
    Confidence::Maybe.when(transcript::line_shapes(sample).is_some())
}

#[derive(Clone, Default)]
pub struct Compact(Titles);

impl Parser for Compact {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(self.clone())
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let line = end.line(bytes, transcript::moves_start(bytes, end)?)?;
        if let Some(other) = self.0.frame(bytes, line.text, line.next, end) {
            return other;
        }
        let frame = end.close(FrameKind::Record, bytes, line.next)?;
        self.0.pass_record(frame.len > line.next);
        Some(frame)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        transcript::parse(source, options, record);
    }
}
