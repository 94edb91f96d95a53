//! The framing and detection of formats with a record on each line.

use super::shape::{Shape, is_comment, shape};
use crate::formats::{End, Frame, FrameKind, Parser, Sample};
use crate::model::{ParseOptions, ParsedRecord};
use crate::text::{lines, trim};

/// A parser for a format with a record on each line.
#[derive(Clone, Copy)]
pub struct ByLine {
    /// Says whether a line plainly is a record.
    pub is_record: fn(&[u8]) -> bool,
    pub parse: fn(&[u8], ParseOptions, &mut ParsedRecord),
}

impl ByLine {
    /// Returns the kind of frame that a line makes. A line that is not plainly something else counts as a
    /// record, so that the parser reports it.
    fn kind_of(&self, line: &[u8]) -> FrameKind {
        if (self.is_record)(trim(line)) {
            return FrameKind::Record;
        }
        match shape(line) {
            Shape::Blank | Shape::Comment => FrameKind::Filler,
            Shape::Prose | Shape::Rule => FrameKind::Skipped,
            Shape::Position(_) | Shape::Moves(_) | Shape::Other => FrameKind::Record,
        }
    }
}

impl Parser for ByLine {
    fn fork(&self) -> Box<dyn Parser> {
        Box::new(*self)
    }

    fn frame(&mut self, bytes: &[u8], end: End) -> Option<Frame> {
        let line = end.line(bytes, 0)?;
        end.close(self.kind_of(line.text), bytes, line.next)
    }

    fn parse(&mut self, source: &[u8], options: ParseOptions, record: &mut ParsedRecord) {
        (self.parse)(source, options, record);
    }
}

/// Says whether any of a sample's first lines, not counting comments, passes a test. Markdown never does, as it
/// only quotes records.
pub fn any_line(sample: &Sample, test: impl Fn(&[u8]) -> bool) -> bool {
    const LINES_TRIED: usize = 20;
    let texts = lines(sample.bytes).map(|line| trim(line.text));
    !sample.is_markdown() && texts.filter(|line| !is_comment(line)).take(LINES_TRIED).any(test)
}
