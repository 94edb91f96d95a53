//! What formats with a record on each line have in common.

use super::shape::{Shape, shape};
use crate::formats::{End, Frame, FrameKind, Sample};
use crate::text::{lines, trim};

/// Frames a format with a record on each line. `is_record` says what plainly is one.
#[inline]
pub fn frame_line(bytes: &[u8], end: End, is_record: impl Fn(&[u8]) -> bool) -> Option<Frame> {
    let line = end.line(bytes, 0)?;
    let kind = match if is_record(trim(line.text)) { Shape::Other } else { shape(line.text) } {
        Shape::Blank | Shape::Comment => FrameKind::Filler,
        Shape::Prose | Shape::Rule => FrameKind::Skipped,
        _ => FrameKind::Record,
    };
    end.close(kind, bytes, line.next)
}

/// Whether any of a sample's first lines passes a test.
pub fn any_line(sample: &Sample, test: impl Fn(&[u8]) -> bool) -> bool {
    sample.extension != "md" && lines(sample.bytes).take(20).any(|line| test(trim(line.text)))
}
