//! The framing of a line that a format does not recognise as its own.

use crate::formats::FrameKind;
use crate::formats::syntax::shape::{Shape, shape};

/// Returns the kind of frame that such a line begins. If it may be a damaged record, it counts as one.
pub fn kind_by_shape(line: &[u8]) -> FrameKind {
    match shape(line) {
        Shape::Blank | Shape::Comment => FrameKind::Filler,
        Shape::Prose | Shape::Rule => FrameKind::Skipped,
        _ => FrameKind::Record,
    }
}
