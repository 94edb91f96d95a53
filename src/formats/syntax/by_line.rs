//! What formats with a record on each line have in common.

use super::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind, Parser, Sample};
use crate::model::{ParseOptions, ParsedRecord};
use crate::text::{lines, trim};

/// Reads a format with a record on each line.
#[derive(Clone, Copy)]
pub struct ByLine {
    /// Whether a line plainly is a record.
    pub is_record: fn(&[u8]) -> bool,
    pub parse: fn(&[u8], ParseOptions, &mut ParsedRecord),
}

impl Parser for ByLine {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(*self)
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let line = end.line(bytes, 0)?;
        let kind = match if (self.is_record)(trim(line.text)) { Shape::Other } else { shape(line.text) } {
            Shape::Blank | Shape::Comment => FrameKind::Filler,
            Shape::Prose | Shape::Rule => FrameKind::Skipped,
            _ => FrameKind::Record,
        };
        end.close(kind, bytes, line.next)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        (self.parse)(source, options, record);
    }
}

/// Whether any of a sample's first lines passes a test.
pub fn any_line(sample: &Sample, test: impl Fn(&[u8]) -> bool) -> bool {
    sample.extension != "md" && lines(sample.bytes).take(20).any(|line| test(trim(line.text)))
}
